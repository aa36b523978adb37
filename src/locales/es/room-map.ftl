### Lectura de un mapa.

room-map-symbols = Los símbolos se leyeron así: { $list }.
room-map-meaning =
    { $meaning ->
        [wall] { $symbols } = pared
        [floor] { $symbols } = suelo
        [hole] { $symbols } = pozo
        [start] { $symbols } = inicio
       *[exit] { $symbols } = salida
    }
room-map-space = espacio
room-map-skipped =
    { $count ->
        [one] La línea { $lines } no es parte del mapa.
       *[other] Las líneas { $lines } no son parte del mapa.
    }
room-map-first-floor = El inicio no está marcado, así que es la primera casilla de suelo (`at={ $cell }`).
room-map-last-floor = La salida no está marcada, así que es la última casilla de suelo (`to={ $cell }`).

room-map-empty-line = esta línea está vacía, y las filas de antes y de después se leyeron como un solo mapa
room-map-no-way-out = no hay ningún camino del inicio a una salida; si el mapa se leyó mal, agrega `wall=`, `at=` o `to=` a `room load`

room-map-missing = no se encontró ningún mapa
room-map-missing-fix = escribe una fila en cada línea, con G (inicio), U (salida), . (suelo), # (pared) y O (pozo)
room-map-fix-with-symbols = { $fix }; los símbolos se leyeron así: { $list }
room-map-zero-or-one = no está claro si la pared es 0 o 1
room-map-zero-or-one-fix = escribe `room load FILE` con `wall=0` o `wall=1`
room-map-interrupted = esta línea no es una fila del mapa, pero hay filas antes y después de ella
room-map-interrupted-fix = corrige la línea, o deja un solo mapa en el archivo
room-map-too-large = el mapa es demasiado grande: puede tener como máximo { $most } casillas por lado
room-map-unknown-symbol = no está claro qué significa el símbolo { $symbol }
room-map-unknown-symbol-fix = corrige el símbolo, o indica las paredes como en `room load FILE wall=X`, y los demás símbolos serán suelo
room-map-no-such-wall = el mapa no tiene ninguno de los símbolos { $symbols }
room-map-no-such-wall-fix = después de `wall=`, escribe los símbolos tal como están en el archivo
room-map-long-cell = la casilla { $cell } de esta fila no es un único símbolo
room-map-long-cell-fix = escribe un carácter en cada casilla
room-map-uneven =
    { $count ->
        [one] esta fila tiene { $count } casilla, pero la primera tiene { $first }
       *[other] esta fila tiene { $count } casillas, pero la primera tiene { $first }
    }
room-map-uneven-fix = haz que todas las filas midan lo mismo
room-map-second-start = aquí hay un segundo inicio
room-map-second-start-fix = deja un solo inicio, o elígelo con `room load FILE at=ROW,COL`
room-map-no-start = el mapa no tiene inicio
room-map-no-start-fix = márcalo en el archivo, o colócalo con `room load FILE at=ROW,COL`
room-map-no-exit = el mapa no tiene salida
room-map-no-exit-fix = márcala en el archivo, o colócala con `room load FILE to=ROW,COL`
room-map-not-floor = esta casilla no es suelo
room-map-not-floor-fix = elige una casilla de suelo; las filas y las columnas se cuentan desde 0
room-map-exit-on-start = esta casilla es el inicio
room-map-exit-on-start-fix = pon la salida en cualquier otra casilla de suelo
