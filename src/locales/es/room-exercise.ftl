### Corrección de los programas de Sala de escape.

room-exercise-check-grid = Dibuja la cuadrícula
room-exercise-check-moves = Mueve al jugador
room-exercise-check-levels = Pasa de un nivel a otro
room-exercise-check-north-wall = Termina la partida en la pared norte
room-exercise-check-south-wall = Termina la partida en la pared sur
room-exercise-check-east-wall = Termina la partida en la pared este
room-exercise-check-west-wall = Termina la partida en la pared oeste
room-exercise-check-start-off-exit = Nunca empieza en la salida
room-exercise-check-random-start = Empieza en un lugar al azar

room-exercise-slip-no-grid = No imprime la cuadrícula
room-exercise-slip-no-typed-moves = La transcripción no tiene movimientos
room-exercise-slip-wrong-grid = Dibuja mal la cuadrícula
room-exercise-slip-wrong-size = Una sala es demasiado pequeña
room-exercise-slip-skips-level = Omite un nivel
room-exercise-slip-starts-on-exit = El jugador puede empezar en la salida
room-exercise-slip-fixed-start = El inicio no sale al azar
room-exercise-slip-grid-not-redrawn = No redibuja tras un movimiento
room-exercise-slip-swapped-axes = Confunde filas y columnas
room-exercise-slip-reversed-move = Un movimiento va en sentido contrario
room-exercise-slip-wrong-move = Un movimiento va a otra casilla
room-exercise-slip-game-ends-early = La partida termina antes de tiempo
room-exercise-slip-level-ends-early = Un nivel termina antes de la salida
room-exercise-slip-exit-ignored = La salida no termina el nivel
room-exercise-slip-exit-loses = Llegar a la salida hace perder
room-exercise-slip-only-one-level = Hay un solo nivel
room-exercise-slip-endless-levels = No hay un último nivel
room-exercise-slip-wall-ignored = Salirse no termina la partida
room-exercise-slip-wall-wins = Salirse de la cuadrícula hace ganar

room-exercise-step = En la sala de { $side }×{ $side }, el movimiento «{ $letter }» debería llevar la G de { $from } a { $to }.
room-exercise-step-to-exit = En la sala de { $side }×{ $side }, el movimiento «{ $letter }» desde { $from } llega a la salida, así que debería completar el nivel.
room-exercise-step-off-grid = En la sala de { $side }×{ $side }, el movimiento «{ $letter }» desde { $from } se sale de la cuadrícula, así que el jugador debería perder.

room-exercise-drawn-at = El programa dibuja la G en { $found }.
room-exercise-not-redrawn = El programa no vuelve a dibujar la cuadrícula.
room-exercise-game-ends = El programa termina la partida.
room-exercise-level-ends = El programa da el nivel por completado.
room-exercise-exit-ignored = El programa pide otro movimiento sin dibujar la sala siguiente.
room-exercise-only-one-level = El programa termina la partida, pero debería seguir el nivel 1, con una sala de 3×3.
room-exercise-goes-on = El programa pide otro movimiento.
room-exercise-goes-on-at = El programa sigue, con la G en { $found }.
room-exercise-prints = El programa imprime { $text }.

room-exercise-no-grid = No se encontró ninguna cuadrícula. La cuadrícula lleva una fila en cada línea, con una G para el jugador, una U para la salida y un punto en cada casilla vacía.
room-exercise-no-typed-moves = Después de esta cuadrícula no hay ningún movimiento. La transcripción debe incluir lo que se escribió con el teclado.
room-exercise-not-square = La cuadrícula no es cuadrada: debería tener tantas columnas como filas.
room-exercise-no-player = La cuadrícula no tiene ninguna G.
room-exercise-several-players = La cuadrícula tiene más de una G.
room-exercise-exit-misplaced = La cuadrícula debería tener una sola U, en la esquina inferior derecha.
room-exercise-start-on-exit = La sala de { $side }×{ $side } empieza con la G en la salida. Vuelve a sortear el inicio hasta que caiga en otra casilla.
room-exercise-start-hidden = La sala de { $side }×{ $side } empieza sin la G, así que es probable que la salida tape al jugador. Vuelve a sortear el inicio hasta que caiga en otra casilla.
room-exercise-skips-level = Aquí debería venir la sala de { $side }×{ $side }, pero el programa dibuja una de { $found }×{ $found }. O el tamaño está mal, o el jugador empezó en la salida y el nivel terminó en el acto.
room-exercise-wrong-size = Aquí debería venir la sala de { $side }×{ $side }, pero el programa dibuja una de { $found }×{ $found }.
room-exercise-ends-before-move = El programa termina antes de que el jugador pueda moverse en esta sala.
room-exercise-key-moves = La entrada { $key } no es un movimiento, así que la G debería quedarse en { $from }.
room-exercise-fewer-levels = La partida termina después del nivel { $level }, pero en otra ejecución tuvo más niveles. Puede que el jugador haya empezado el nivel siguiente en la salida.
room-exercise-endless = La partida sigue después del nivel { $level }. Debería terminar al completar el último nivel.
room-exercise-fixed-start = La sala de { $side }×{ $side } empezó en { $start } en todas las ejecuciones, incluso unos segundos después. El inicio debería salir al azar.
