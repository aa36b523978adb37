### Ayuda de Sala de escape.

room-help-game = Sala de escape
    .invitation = room new
    .rules =
        Tú eres la G, y la salida es la U. El nivel L es un cuadrado de lado L+2, con la salida abajo a la derecha. Cada salida lleva al nivel siguiente, y con la del último ganas la partida. Si te sales de la cuadrícula, pierdes.

        Muévete con n (arriba), s (abajo), e (derecha) y o (izquierda; también vale w). En la consola basta con escribir la letra.

        En los mapas y los laberintos hay además paredes (#) y pozos (O). Una pared te detiene, y si caes en un pozo, pierdes. `room load` lee un mapa de un archivo, `room set` lo modifica y `room solve` muestra cómo encuentran el camino tres búsquedas distintas.

room-help-new = Empieza los niveles, un laberinto o un mapa incorporado.
    .map = Juega en este mapa en lugar de en los niveles.
    .map-maze = Un laberinto al azar.
    .map-field = Un campo abierto con algunas paredes.
    .map-cup = Una pared en forma de taza entre la salida y tú.
    .map-lake = Un lago helado con pozos.
    .level = El primer nivel.
    .last = El último nivel.
    .at = La casilla donde empiezas, contando desde 0.
    .size = El lado del laberinto.
room-help-load = Lee un mapa de un archivo.
    .at = La casilla de inicio, contando desde 0. Reemplaza el inicio del archivo.
    .to = La casilla de la salida, contando desde 0. Reemplaza las salidas del archivo.
    .wall = Los símbolos de las paredes. Todos los demás son suelo, el inicio o la salida.
room-help-move = Da uno o varios pasos.
    .steps = Una de las letras n, s, e, o (también vale w), varias seguidas como sse, o palabras como norte e izquierda.
room-help-set = Cambia una casilla del mapa.
    .cell = La fila y la columna, contando desde 0.
    .tile = En qué se convierte la casilla.
    .tile-floor = Suelo: se puede pisar.
    .tile-wall = Pared: te detiene.
    .tile-hole = Pozo: si caes en él, pierdes.
    .tile-exit = Salida: termina el nivel. Un mapa puede tener varias.
room-help-show = Muestra la sala.
room-help-hint = Indica el próximo paso de un camino mínimo a la salida.
room-help-solve = Dibuja una búsqueda de la salida y compara las tres.
    .search = La búsqueda que se dibuja.
    .search-bfs = Búsqueda en anchura.
    .search-astar = Búsqueda A*.
    .search-dfs = Búsqueda en profundidad.
    .watch = Anima la búsqueda en la terminal.
room-help-walk = Deja que tu función recorra la sala y compara su camino con el más corto.
    .bot = Una función de un parámetro, el turno, con los campos `player`, `exit`, `open` y `path`. Devuelve un paso. Los laberintos tienen ciclos.
    .limit = El número máximo de pasos.
    .watch = Muestra el recorrido paso a paso.
