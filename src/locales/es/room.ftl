### Respuestas de Sala de escape.

room-level-heading = <b>Nivel { $level } de { $last }</b>, { $height }×{ $width }
room-heading = <b>Mapa</b>, { $height }×{ $width }
room-part = (filas { $top }–{ $bottom }, columnas { $left }–{ $right })
room-none-yet = Todavía no hay ninguna sala. Con `room new` empieza el nivel 0.
room-how-to-move = Lleva la G hasta la U con `move n`, `move s`, `move e` y `move o`.
room-no-exit-left = el mapa se quedó sin salida; agrega una con `room set ROW,COL exit`

room-after-move = Después de `move { $steps }`:
room-walls-hit =
    { $count ->
        [one] Chocas con una pared.
       *[other] Chocas { $count } veces con una pared.
    }
room-level-done = Encontraste la salida del nivel { $level }.
room-steps-not-taken =
    { $count ->
        [one] Quedó { $count } paso sin dar.
       *[other] Quedaron { $count } pasos sin dar.
    }
room-won = <good>Ganaste:</good> ¡lograste salir! Ahora prueba `room new maze`.
room-lost = <bad>Perdiste</bad>. Sigue con `undo` o `room new`.
room-lost-off-grid = <bad>Perdiste</bad>: te saliste de la cuadrícula. Sigue con `undo` o `room new`.
room-lost-in-hole = <bad>Perdiste</bad>: caíste en un pozo. Sigue con `undo` o `room new`.

room-search-heading =
    <b>{ $search ->
        [bfs] Búsqueda en anchura
        [astar] Búsqueda A*
       *[dfs] Búsqueda en profundidad
    }</b>  <second>+</second> expandida  <key>→</key> camino
room-expanded-so-far =
    { $count ->
        [one] Hay { $count } casilla expandida.
       *[other] Hay { $count } casillas expandidas.
    }
room-column-search = Búsqueda
room-column-steps = Pasos
room-column-expanded = Expandidas
room-column-path = Camino
room-no-path = sin salida
room-hint =
    { $count ->
        [one] Prueba `move { $step }` ({ $arrow }). La salida está a { $count } paso.
       *[other] Prueba `move { $step }` ({ $arrow }). La salida está a { $count } pasos.
    }
room-no-way-out = Desde aquí no se puede llegar a la salida.
