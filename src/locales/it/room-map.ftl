### La lettura di una mappa da un file.

room-map-symbols = I simboli sono stati letti così: { $list }.
room-map-meaning =
    { $meaning ->
        [wall] { $symbols } = muro
        [floor] { $symbols } = pavimento
        [hole] { $symbols } = buca
        [start] { $symbols } = partenza
       *[exit] { $symbols } = uscita
    }
room-map-space = spazio
room-map-skipped =
    { $count ->
        [1] La riga { $lines } non fa parte della mappa.
       *[other] Le righe { $lines } non fanno parte della mappa.
    }
room-map-first-floor = La partenza non è segnata, quindi è la prima casella di pavimento (`at={ $cell }`).
room-map-last-floor = L'uscita non è segnata, quindi è l'ultima casella di pavimento (`to={ $cell }`).

room-map-empty-line = questa riga è vuota; le righe prima e dopo sono state lette come un'unica mappa
room-map-no-way-out = dalla partenza non si raggiunge nessuna uscita; se la mappa è stata letta male, aggiungi `wall=`, `at=` o `to=` a `room load`

room-map-missing = non è stata trovata nessuna mappa
room-map-missing-fix = scrivi la mappa riga per riga, con G (partenza), U (uscita), . (pavimento), # (muro) e O (buca)
room-map-fix-with-symbols = { $fix }; i simboli sono stati letti così: { $list }
room-map-zero-or-one = non è chiaro se il muro è 0 oppure 1
room-map-zero-or-one-fix = scrivi `room load FILE` con `wall=0` oppure `wall=1`
room-map-interrupted = questa riga non fa parte di una mappa, ma quelle prima e dopo sì
room-map-interrupted-fix = correggi la riga, oppure lascia nel file una sola mappa
room-map-too-large = la mappa è troppo grande: un lato può avere al massimo { $most } caselle
room-map-unknown-symbol = non è chiaro che cosa significhi il simbolo { $symbol }
room-map-unknown-symbol-fix = correggi il simbolo, oppure indica i muri come in `room load FILE wall=X`: gli altri simboli diventano pavimento
room-map-no-such-wall = nella mappa non c'è nessuno dei simboli { $symbols }
room-map-no-such-wall-fix = dopo `wall=` scrivi i simboli esattamente come sono nel file
room-map-long-cell = la casella { $cell } di questa riga non è un singolo simbolo
room-map-long-cell-fix = scrivi un solo carattere per casella
room-map-uneven =
    { $count ->
        [one] questa riga ha { $count } casella, ma la prima ne ha { $first }
       *[other] questa riga ha { $count } caselle, ma la prima ne ha { $first }
    }
room-map-uneven-fix = scrivi righe tutte della stessa lunghezza
room-map-second-start = questa è una seconda partenza
room-map-second-start-fix = lasciane una sola, oppure scegline una con `room load FILE at=ROW,COL`
room-map-no-start = nella mappa manca la partenza
room-map-no-start-fix = segna la partenza nel file, oppure indicala con `room load FILE at=ROW,COL`
room-map-no-exit = nella mappa manca l'uscita
room-map-no-exit-fix = segna l'uscita nel file, oppure indicala con `room load FILE to=ROW,COL`
room-map-not-floor = questa casella non è di pavimento
room-map-not-floor-fix = scegli una casella di pavimento; righe e colonne si contano da 0
room-map-exit-on-start = questa casella è la partenza
room-map-exit-on-start-fix = metti l'uscita su un'altra casella di pavimento
