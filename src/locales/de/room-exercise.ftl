### Programme zu Room Escape bewerten.

room-exercise-check-grid = Zeichnet das Gitter
room-exercise-check-moves = Bewegt die Spielfigur
room-exercise-check-levels = Durchläuft die Level
room-exercise-check-north-wall = Beendet das Spiel an der Nordwand
room-exercise-check-south-wall = Beendet das Spiel an der Südwand
room-exercise-check-east-wall = Beendet das Spiel an der Ostwand
room-exercise-check-west-wall = Beendet das Spiel an der Westwand
room-exercise-check-start-off-exit = Startet nie auf dem Ausgang
room-exercise-check-random-start = Startet auf einem zufälligen Feld

room-exercise-slip-no-grid = Gibt kein Gitter aus
room-exercise-slip-no-typed-moves = Im Protokoll fehlen die Züge
room-exercise-slip-wrong-grid = Zeichnet das Gitter falsch
room-exercise-slip-wrong-size = Ein Raum ist zu klein
room-exercise-slip-skips-level = Überspringt ein Level
room-exercise-slip-starts-on-exit = Der Start kann auf dem Ausgang liegen
room-exercise-slip-fixed-start = Der Start ist nicht zufällig
room-exercise-slip-grid-not-redrawn = Gibt nach einem Zug kein Gitter aus
room-exercise-slip-swapped-axes = Vertauscht Zeilen und Spalten
room-exercise-slip-reversed-move = Ein Zug geht in die Gegenrichtung
room-exercise-slip-wrong-move = Ein Zug führt auf das falsche Feld
room-exercise-slip-game-ends-early = Das Spiel endet zu früh
room-exercise-slip-level-ends-early = Ein Level endet vor dem Ausgang
room-exercise-slip-exit-ignored = Der Ausgang beendet das Level nicht
room-exercise-slip-exit-loses = Am Ausgang ist das Spiel verloren
room-exercise-slip-only-one-level = Es gibt nur ein Level
room-exercise-slip-endless-levels = Es gibt kein letztes Level
room-exercise-slip-wall-ignored = Spielt nach Verlassen des Gitters weiter
room-exercise-slip-wall-wins = Das Gitter zu verlassen zählt als Sieg

room-exercise-step = Im { $side }×{ $side }-Raum soll der Zug { $letter } die Figur G von { $from } nach { $to } bringen.
room-exercise-step-to-exit = Im { $side }×{ $side }-Raum führt der Zug { $letter } von { $from } zum Ausgang. Damit ist das Level geschafft.
room-exercise-step-off-grid = Im { $side }×{ $side }-Raum führt der Zug { $letter } von { $from } aus dem Gitter hinaus. Damit ist das Spiel verloren.

room-exercise-drawn-at = Das Programm zeichnet G bei { $found }.
room-exercise-not-redrawn = Das Programm zeichnet das Gitter nicht neu.
room-exercise-game-ends = Das Programm beendet das Spiel.
room-exercise-level-ends = Das Programm wertet das Level als geschafft.
room-exercise-exit-ignored = Das Programm fragt nach einem weiteren Zug, ohne den nächsten Raum zu zeichnen.
room-exercise-only-one-level = Das Programm beendet das Spiel, obwohl Level 1 mit einem 3×3-Raum folgen soll.
room-exercise-goes-on = Das Programm fragt nach einem weiteren Zug.
room-exercise-goes-on-at = Das Programm macht weiter, und G steht bei { $found }.
room-exercise-prints = Das Programm gibt { $text } aus.

room-exercise-no-grid = Es wurde kein Gitter gefunden. Ein Gitter wird Zeile für Zeile ausgegeben, mit G für die Spielfigur, U für den Ausgang und einem Punkt für jedes leere Feld.
room-exercise-no-typed-moves = Auf dieses Gitter folgt kein Zug. Das Protokoll muss auch enthalten, was eingetippt wurde.
room-exercise-not-square = Das Gitter ist kein Quadrat: Jede Zeile soll so viele Felder haben, wie es Zeilen gibt.
room-exercise-no-player = Im Gitter steht kein G.
room-exercise-several-players = Im Gitter steht mehr als ein G.
room-exercise-exit-misplaced = Im Gitter soll genau ein U stehen, und zwar in der Ecke unten rechts.
room-exercise-start-on-exit = Im { $side }×{ $side }-Raum startet G auf dem Ausgang. Wähle den Start so lange neu, bis er auf einem anderen Feld liegt.
room-exercise-start-hidden = Im { $side }×{ $side }-Raum fehlt am Anfang das G. Wahrscheinlich verdeckt der Ausgang die Spielfigur. Wähle den Start so lange neu, bis er auf einem anderen Feld liegt.
room-exercise-skips-level = Hier soll der { $side }×{ $side }-Raum kommen, aber das Programm zeichnet einen { $found }×{ $found }-Raum. Entweder stimmt die Größe nicht, oder die Figur ist auf dem Ausgang gestartet und das Level war sofort zu Ende.
room-exercise-wrong-size = Hier soll der { $side }×{ $side }-Raum kommen, aber das Programm zeichnet einen { $found }×{ $found }-Raum.
room-exercise-ends-before-move = Das Programm endet, bevor in diesem Raum ein Zug möglich ist.
room-exercise-key-moves = Die Eingabe { $key } ist kein Zug, also soll G bei { $from } stehen bleiben.
room-exercise-fewer-levels = Das Spiel endet nach Level { $level }, hatte in einem anderen Durchlauf aber mehr Level. Vielleicht ist die Figur im nächsten Level auf dem Ausgang gestartet.
room-exercise-endless = Das Spiel geht nach Level { $level } immer noch weiter. Es soll enden, wenn das letzte Level geschafft ist.
room-exercise-fixed-start = Im { $side }×{ $side }-Raum lag der Start jedes Mal bei { $start }, auch einige Sekunden später. Der Start soll zufällig sein.
