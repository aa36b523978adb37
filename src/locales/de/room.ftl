### Die Antworten von Room Escape.

room-level-heading = <b>Level { $level } von { $last }</b>, { $height }×{ $width }
room-heading = <b>Karte</b>, { $height }×{ $width }
room-part = (Zeilen { $top }–{ $bottom }, Spalten { $left }–{ $right })
room-none-yet = Es gibt noch keinen Raum. `room new` startet Level 0.
room-how-to-move = Bring G zum Ausgang U: `move n` ↑, `move s` ↓, `move e` →, `move w` ←.
room-no-exit-left = die Karte hat jetzt keinen Ausgang mehr; setze einen mit `room set ROW,COL exit`

room-after-move = Nach `move { $steps }`:
room-walls-hit =
    { $count ->
        [1] Du stößt gegen eine Wand.
       *[other] Du stößt { $count }-mal gegen eine Wand.
    }
room-level-done = Du hast den Ausgang von Level { $level } gefunden.
room-steps-not-taken =
    { $count ->
        [one] { $count } Schritt wurde nicht ausgeführt.
       *[other] { $count } Schritte wurden nicht ausgeführt.
    }
room-won = <good>Gewonnen:</good> Du bist draußen! Probiere als Nächstes `room new maze`.
room-lost = <bad>Du hast verloren</bad>. Weiter geht es mit `undo` oder `room new`.
room-lost-off-grid = <bad>Verloren</bad>: Du hast das Gitter verlassen. Weiter mit `undo` oder `room new`.
room-lost-in-hole = <bad>Verloren</bad>: Du bist in ein Loch gefallen. Weiter mit `undo` oder `room new`.

room-search-heading =
    <b>{ $search ->
        [bfs] Breitensuche
        [astar] A*-Suche
       *[dfs] Tiefensuche
    }</b>  <second>+</second> untersucht  <key>→</key> Weg
room-expanded-so-far =
    { $count ->
        [one] Bisher wurde { $count } Feld untersucht.
       *[other] Bisher wurden { $count } Felder untersucht.
    }
room-column-search = Suche
room-column-steps = Schritte
room-column-expanded = Untersucht
room-column-path = Weg
room-no-path = kein Ausweg
room-hint =
    { $count ->
        [one] Versuche `move { $step }` ({ $arrow }). Bis zum Ausgang ist es noch { $count } Schritt.
       *[other] Versuche `move { $step }` ({ $arrow }). Bis zum Ausgang sind es noch { $count } Schritte.
    }
room-no-way-out = Von hier führt kein Weg hinaus.
