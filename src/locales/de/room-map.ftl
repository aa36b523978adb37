### Eine Karte aus einer Datei lesen.

room-map-symbols = Die Zeichen wurden so gelesen: { $list }.
room-map-meaning =
    { $meaning ->
        [wall] { $symbols } = Wand
        [floor] { $symbols } = Boden
        [hole] { $symbols } = Loch
        [start] { $symbols } = Start
       *[exit] { $symbols } = Ausgang
    }
room-map-space = Leerzeichen
room-map-skipped =
    { $count ->
        [1] Zeile { $lines } gehört nicht zur Karte.
       *[other] Die Zeilen { $lines } gehören nicht zur Karte.
    }
room-map-first-floor = Es ist kein Start markiert, deshalb gilt das erste Bodenfeld (`at={ $cell }`).
room-map-last-floor = Es ist kein Ausgang markiert, deshalb gilt das letzte Bodenfeld (`to={ $cell }`).

room-map-empty-line = diese Zeile ist leer; die Zeilen davor und danach wurden als eine Karte gelesen
room-map-no-way-out = vom Start führt kein Weg zu einem Ausgang; falls die Karte falsch gelesen wurde, ergänze bei `room load` noch `wall=`, `at=` oder `to=`

room-map-missing = es wurde keine Karte gefunden
room-map-missing-fix = schreibe die Karte Zeile für Zeile, mit G (Start), U (Ausgang), . (Boden), # (Wand) und O (Loch)
room-map-fix-with-symbols = { $fix }; die Zeichen wurden so gelesen: { $list }
room-map-zero-or-one = es ist nicht klar, ob 0 oder 1 die Wand ist
room-map-zero-or-one-fix = gib `room load FILE` mit `wall=0` oder `wall=1` ein
room-map-interrupted = diese Zeile steht mitten in der Karte, passt aber nicht dazu
room-map-interrupted-fix = korrigiere die Zeile, oder lass nur eine Karte in der Datei
room-map-too-large = die Karte ist zu groß: eine Seite darf höchstens { $most } Felder lang sein
room-map-unknown-symbol = es ist nicht klar, was das Zeichen { $symbol } bedeutet
room-map-unknown-symbol-fix = korrigiere das Zeichen, oder nenne die Wände wie in `room load FILE wall=X`; die übrigen Zeichen sind dann Boden
room-map-no-such-wall = keines der Zeichen { $symbols } kommt in der Karte vor
room-map-no-such-wall-fix = schreibe die Zeichen nach `wall=` genau so, wie sie in der Datei stehen
room-map-long-cell = Feld { $cell } dieser Zeile ist kein einzelnes Zeichen
room-map-long-cell-fix = schreibe in jedes Feld genau ein Zeichen
room-map-uneven =
    { $count ->
        [one] diese Zeile hat { $count } Feld, die erste Zeile aber { $first }
       *[other] diese Zeile hat { $count } Felder, die erste Zeile aber { $first }
    }
room-map-uneven-fix = mach alle Zeilen gleich lang
room-map-second-start = das ist schon der zweite Start
room-map-second-start-fix = lass nur einen Start stehen, oder wähle ihn mit `room load FILE at=ROW,COL`
room-map-no-start = die Karte hat keinen Start
room-map-no-start-fix = markiere ihn in der Datei, oder setze ihn mit `room load FILE at=ROW,COL`
room-map-no-exit = die Karte hat keinen Ausgang
room-map-no-exit-fix = markiere ihn in der Datei, oder setze ihn mit `room load FILE to=ROW,COL`
room-map-not-floor = dieses Feld ist kein Boden
room-map-not-floor-fix = wähle ein Bodenfeld; Zeilen und Spalten werden ab 0 gezählt
room-map-exit-on-start = dieses Feld ist der Start
room-map-exit-on-start-fix = lege den Ausgang auf ein anderes Bodenfeld
