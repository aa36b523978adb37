### Corrección de los programas de Sala de escape.

room-marking-check-grid = Dibuja la cuadrícula
room-marking-check-moves = Mueve al jugador
room-marking-check-levels = Pasa de un nivel a otro
room-marking-check-north-wall = Termina la partida en la pared norte
room-marking-check-south-wall = Termina la partida en la pared sur
room-marking-check-east-wall = Termina la partida en la pared este
room-marking-check-west-wall = Termina la partida en la pared oeste
room-marking-check-start-off-exit = Nunca empieza en la salida
room-marking-check-random-start = Empieza en un lugar al azar

room-marking-slip-no-grid = No imprime la cuadrícula
room-marking-slip-no-typed-moves = La transcripción no tiene movimientos
room-marking-slip-wrong-grid = Dibuja mal la cuadrícula
room-marking-slip-wrong-size = Una sala es demasiado pequeña
room-marking-slip-skips-level = Omite un nivel
room-marking-slip-starts-on-exit = El jugador puede empezar en la salida
room-marking-slip-fixed-start = El inicio no sale al azar
room-marking-slip-grid-not-redrawn = No redibuja tras un movimiento
room-marking-slip-swapped-axes = Confunde filas y columnas
room-marking-slip-reversed-move = Un movimiento va en sentido contrario
room-marking-slip-wrong-move = Un movimiento va a otra casilla
room-marking-slip-game-ends-early = La partida termina antes de tiempo
room-marking-slip-level-ends-early = Un nivel termina antes de la salida
room-marking-slip-exit-ignored = La salida no termina el nivel
room-marking-slip-exit-loses = Llegar a la salida hace perder
room-marking-slip-only-one-level = Hay un solo nivel
room-marking-slip-endless-levels = No hay un último nivel
room-marking-slip-wall-ignored = Salirse no termina la partida
room-marking-slip-wall-wins = Salirse de la cuadrícula hace ganar

room-marking-step = En la sala de { $side }×{ $side }, el movimiento «{ $letter }» debería llevar la G de { $from } a { $to }.
room-marking-step-to-exit = En la sala de { $side }×{ $side }, el movimiento «{ $letter }» desde { $from } llega a la salida, así que debería completar el nivel.
room-marking-step-off-grid = En la sala de { $side }×{ $side }, el movimiento «{ $letter }» desde { $from } se sale de la cuadrícula, así que el jugador debería perder.

room-marking-drawn-at = El programa dibuja la G en { $found }.
room-marking-not-redrawn = El programa no vuelve a dibujar la cuadrícula.
room-marking-game-ends = El programa termina la partida.
room-marking-level-ends = El programa da el nivel por completado.
room-marking-exit-ignored = El programa pide otro movimiento sin dibujar la sala siguiente.
room-marking-only-one-level = El programa termina la partida, pero debería seguir el nivel 1, con una sala de 3×3.
room-marking-goes-on = El programa pide otro movimiento.
room-marking-goes-on-at = El programa sigue, con la G en { $found }.
room-marking-prints = El programa imprime { $text }.

room-marking-no-grid = No se encontró ninguna cuadrícula. La cuadrícula lleva una fila en cada línea, con una G para el jugador, una U para la salida y un punto en cada casilla vacía.
room-marking-no-typed-moves = Después de esta cuadrícula no hay ningún movimiento. La transcripción debe incluir lo que se escribió con el teclado.
room-marking-not-square = La cuadrícula no es cuadrada: debería tener tantas columnas como filas.
room-marking-no-player = La cuadrícula no tiene ninguna G.
room-marking-several-players = La cuadrícula tiene más de una G.
room-marking-exit-misplaced = La cuadrícula debería tener una sola U, en la esquina inferior derecha.
room-marking-start-on-exit = La sala de { $side }×{ $side } empieza con la G en la salida. Vuelve a sortear el inicio hasta que caiga en otra casilla.
room-marking-start-hidden = La sala de { $side }×{ $side } empieza sin la G, así que es probable que la salida tape al jugador. Vuelve a sortear el inicio hasta que caiga en otra casilla.
room-marking-skips-level = Aquí debería venir la sala de { $side }×{ $side }, pero el programa dibuja una de { $found }×{ $found }. O el tamaño está mal, o el jugador empezó en la salida y el nivel terminó en el acto.
room-marking-wrong-size = Aquí debería venir la sala de { $side }×{ $side }, pero el programa dibuja una de { $found }×{ $found }.
room-marking-ends-before-move = El programa termina antes de que el jugador pueda moverse en esta sala.
room-marking-key-moves = La entrada { $key } no es un movimiento, así que la G debería quedarse en { $from }.
room-marking-fewer-levels = La partida termina después del nivel { $level }, pero en otra ejecución tuvo más niveles. Puede que el jugador haya empezado el nivel siguiente en la salida.
room-marking-endless = La partida sigue después del nivel { $level }. Debería terminar al completar el último nivel.
room-marking-fixed-start = La sala de { $side }×{ $side } empezó en { $start } en todas las ejecuciones, incluso unos segundos después. El inicio debería salir al azar.
