### Die Fehler von Room Escape.

room-error-no-game = du bist noch in keinem Raum
room-error-no-game-fix = starte mit `room new` oder `room new maze`
room-error-only-for-maze = diese Option gibt es nur für ein Labyrinth
room-error-only-for-maze-fix = schreibe zum Beispiel `room new maze size=11`
room-error-only-for-levels = diese Option gibt es nur für die Level, nicht für eine Karte
room-error-only-for-levels-fix = schreibe zum Beispiel `room new level=2 at=0,1`
room-error-last-before-first = das letzte Level muss mindestens { $level } sein, denn du beginnst mit Level { $level }
room-error-not-a-cell = { $text } ist kein Feld
room-error-not-a-cell-fix = schreibe Zeile und Spalte als ROW,COL, zum Beispiel 0,1
room-error-outside = dieses Feld liegt außerhalb des Gitters
room-error-outside-fix = gib eine Zeile von 0 bis { $last_row } und eine Spalte von 0 bis { $last_column } an
room-error-start-on-exit = dieses Feld ist der Ausgang
room-error-start-on-exit-fix = starte auf einem anderen Feld
room-error-player-there = du stehst auf diesem Feld, deshalb muss es Boden bleiben
room-error-player-there-fix = geh zuerst weg, oder wähle ein anderes Feld
room-error-no-direction = { $word } ist keine Richtung
room-error-no-direction-fix = nimm hoch, runter, rechts und links, die Himmelsrichtungen oder die Buchstaben n, s, e und w
room-error-east-or-west = meinst du Osten oder Westen? In der Originalaufgabe steht `o` für „ovest“, also Westen
room-error-east-or-west-fix = tippe `osten` oder `westen`, oder kurz `e` oder `w`
room-error-output-too-large = die Ausgabe würde zu groß, weil die Originalaufgabe nach jedem Schritt das ganze Gitter ausgibt
room-error-output-too-large-fix = mach weniger Schritte auf einmal, oder wechsle mit `lang de` zurück
