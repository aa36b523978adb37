### Programme zu Room Escape bewerten.

room-marking-check-grid = Zeichnet das Gitter
room-marking-check-moves = Bewegt die Spielfigur
room-marking-check-levels = Durchläuft die Level
room-marking-check-north-wall = Beendet das Spiel an der Nordwand
room-marking-check-south-wall = Beendet das Spiel an der Südwand
room-marking-check-east-wall = Beendet das Spiel an der Ostwand
room-marking-check-west-wall = Beendet das Spiel an der Westwand
room-marking-check-start-off-exit = Startet nie auf dem Ausgang
room-marking-check-random-start = Startet auf einem zufälligen Feld

room-marking-slip-no-grid = Gibt kein Gitter aus
room-marking-slip-no-typed-moves = Im Protokoll fehlen die Züge
room-marking-slip-wrong-grid = Zeichnet das Gitter falsch
room-marking-slip-wrong-size = Ein Raum ist zu klein
room-marking-slip-skips-level = Überspringt ein Level
room-marking-slip-starts-on-exit = Der Start kann auf dem Ausgang liegen
room-marking-slip-fixed-start = Der Start ist nicht zufällig
room-marking-slip-grid-not-redrawn = Gibt nach einem Zug kein Gitter aus
room-marking-slip-swapped-axes = Vertauscht Zeilen und Spalten
room-marking-slip-reversed-move = Ein Zug geht in die Gegenrichtung
room-marking-slip-wrong-move = Ein Zug führt auf das falsche Feld
room-marking-slip-game-ends-early = Das Spiel endet zu früh
room-marking-slip-level-ends-early = Ein Level endet vor dem Ausgang
room-marking-slip-exit-ignored = Der Ausgang beendet das Level nicht
room-marking-slip-exit-loses = Am Ausgang ist das Spiel verloren
room-marking-slip-only-one-level = Es gibt nur ein Level
room-marking-slip-endless-levels = Es gibt kein letztes Level
room-marking-slip-wall-ignored = Spielt nach Verlassen des Gitters weiter
room-marking-slip-wall-wins = Das Gitter zu verlassen zählt als Sieg

room-marking-step = Im { $side }×{ $side }-Raum soll der Zug { $letter } die Figur G von { $from } nach { $to } bringen.
room-marking-step-to-exit = Im { $side }×{ $side }-Raum führt der Zug { $letter } von { $from } zum Ausgang. Damit ist das Level geschafft.
room-marking-step-off-grid = Im { $side }×{ $side }-Raum führt der Zug { $letter } von { $from } aus dem Gitter hinaus. Damit ist das Spiel verloren.

room-marking-drawn-at = Das Programm zeichnet G bei { $found }.
room-marking-not-redrawn = Das Programm zeichnet das Gitter nicht neu.
room-marking-game-ends = Das Programm beendet das Spiel.
room-marking-level-ends = Das Programm wertet das Level als geschafft.
room-marking-exit-ignored = Das Programm fragt nach einem weiteren Zug, ohne den nächsten Raum zu zeichnen.
room-marking-only-one-level = Das Programm beendet das Spiel, obwohl Level 1 mit einem 3×3-Raum folgen soll.
room-marking-goes-on = Das Programm fragt nach einem weiteren Zug.
room-marking-goes-on-at = Das Programm macht weiter, und G steht bei { $found }.
room-marking-prints = Das Programm gibt { $text } aus.

room-marking-no-grid = Es wurde kein Gitter gefunden. Ein Gitter wird Zeile für Zeile ausgegeben, mit G für die Spielfigur, U für den Ausgang und einem Punkt für jedes leere Feld.
room-marking-no-typed-moves = Auf dieses Gitter folgt kein Zug. Das Protokoll muss auch enthalten, was eingetippt wurde.
room-marking-not-square = Das Gitter ist kein Quadrat: Jede Zeile soll so viele Felder haben, wie es Zeilen gibt.
room-marking-no-player = Im Gitter steht kein G.
room-marking-several-players = Im Gitter steht mehr als ein G.
room-marking-exit-misplaced = Im Gitter soll genau ein U stehen, und zwar in der Ecke unten rechts.
room-marking-start-on-exit = Im { $side }×{ $side }-Raum startet G auf dem Ausgang. Wähle den Start so lange neu, bis er auf einem anderen Feld liegt.
room-marking-start-hidden = Im { $side }×{ $side }-Raum fehlt am Anfang das G. Wahrscheinlich verdeckt der Ausgang die Spielfigur. Wähle den Start so lange neu, bis er auf einem anderen Feld liegt.
room-marking-skips-level = Hier soll der { $side }×{ $side }-Raum kommen, aber das Programm zeichnet einen { $found }×{ $found }-Raum. Entweder stimmt die Größe nicht, oder die Figur ist auf dem Ausgang gestartet und das Level war sofort zu Ende.
room-marking-wrong-size = Hier soll der { $side }×{ $side }-Raum kommen, aber das Programm zeichnet einen { $found }×{ $found }-Raum.
room-marking-ends-before-move = Das Programm endet, bevor in diesem Raum ein Zug möglich ist.
room-marking-key-moves = Die Eingabe { $key } ist kein Zug, also soll G bei { $from } stehen bleiben.
room-marking-fewer-levels = Das Spiel endet nach Level { $level }, hatte in einem anderen Durchlauf aber mehr Level. Vielleicht ist die Figur im nächsten Level auf dem Ausgang gestartet.
room-marking-endless = Das Spiel geht nach Level { $level } immer noch weiter. Es soll enden, wenn das letzte Level geschafft ist.
room-marking-fixed-start = Im { $side }×{ $side }-Raum lag der Start jedes Mal bei { $start }, auch einige Sekunden später. Der Start soll zufällig sein.
