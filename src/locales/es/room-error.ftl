### Errores de Sala de escape.

room-error-no-game = no hay ninguna sala en juego
room-error-no-game-fix = empieza con `room new` o `room new maze`
room-error-only-for-maze = esta opción solo sirve para un laberinto
room-error-only-for-maze-fix = escribe, por ejemplo, `room new maze size=11`
room-error-only-for-levels = esta opción sirve para los niveles, pero no para un mapa
room-error-only-for-levels-fix = escribe, por ejemplo, `room new level=2 at=0,1`
room-error-last-before-first = el último nivel debe ser el { $level } o uno mayor, porque el primero es el { $level }
room-error-not-a-cell = { $text } no es una casilla
room-error-not-a-cell-fix = escribe la fila y la columna con la forma ROW,COL, por ejemplo 0,1
room-error-outside = esta casilla está fuera de la cuadrícula
room-error-outside-fix = indica una fila entre 0 y { $last_row } y una columna entre 0 y { $last_column }
room-error-start-on-exit = esta casilla es la salida
room-error-start-on-exit-fix = empieza en cualquier otra casilla
room-error-player-there = estás en esta casilla, así que debe seguir siendo suelo
room-error-player-there-fix = muévete primero, o elige otra casilla
room-error-no-direction = { $word } no es una dirección
room-error-no-direction-fix = usa arriba, abajo, derecha e izquierda, los puntos cardinales o las letras n, s, e, o
room-error-east-or-west = ¿`o` significa este u oeste?
room-error-east-or-west-fix = escribe `este` u `oeste`
room-error-output-too-large = habría que imprimir demasiado, porque el ejercicio original dibuja toda la cuadrícula después de cada paso
room-error-output-too-large-fix = da menos pasos cada vez, o usa `lang es`
