### Die Hilfe zu Room Escape.

room-help-game = Room Escape
    .invitation = room new
    .rules =
        Du bist G, und der Ausgang ist U. Level L ist ein Quadrat mit der Seitenlänge L+2, der Ausgang liegt unten rechts. Jeder Ausgang führt ins nächste Level, und mit dem letzten hast du gewonnen. Wenn du das Gitter verlässt, verlierst du.

        Du gehst mit n (hoch), s (runter), e (rechts) und o oder w (links). Vorsicht: o steht für Westen (italienisch „ovest“). In der Shell genügt der Buchstabe allein.

        Auf Karten und in Labyrinthen gibt es auch Wände (#) und Löcher (O). Eine Wand hält dich auf, und wenn du in ein Loch fällst, verlierst du. `room load` liest eine Karte aus einer Datei, `room set` ändert sie, und `room solve` zeigt, wie drei Suchverfahren den Weg finden.

room-help-new = Startet Level, Labyrinth oder Karte.
    .map = Startet diese Karte statt der Level.
    .map-maze = Ein zufälliges Labyrinth.
    .map-field = Eine freie Fläche mit wenigen Wänden.
    .map-cup = Eine becherförmige Wand zwischen dir und dem Ausgang.
    .map-lake = Ein zugefrorener See mit Löchern.
    .level = Das erste Level.
    .last = Das letzte Level.
    .at = Dein Startfeld, ab 0 gezählt.
    .size = Die Seitenlänge des Labyrinths.
room-help-load = Liest eine Karte aus einer Datei.
    .at = Das Startfeld, ab 0 gezählt. Es ersetzt den Start in der Datei.
    .to = Das Feld des Ausgangs, ab 0 gezählt. Es ersetzt die Ausgänge in der Datei.
    .wall = Die Zeichen für Wände. Jedes andere Zeichen ist Boden, Start oder Ausgang.
room-help-move = Geht einen oder mehrere Schritte.
    .steps = n (hoch), s (runter), e (rechts), o oder w (links), auch mehrere hintereinander wie sse, oder Wörter wie Osten und links.
room-help-set = Ändert ein Feld der Karte.
    .cell = Zeile und Spalte, ab 0 gezählt.
    .tile = Was aus dem Feld wird.
    .tile-floor = Boden, auf dem du gehen kannst.
    .tile-wall = Eine Wand, die dich aufhält.
    .tile-hole = Ein Loch. Wenn du hineinfällst, verlierst du.
    .tile-exit = Ein Ausgang, der das Level beendet. Eine Karte darf mehrere haben.
room-help-show = Zeigt den Raum.
room-help-hint = Nennt den besten nächsten Schritt.
room-help-solve = Zeigt die Suche nach dem Ausgang und vergleicht drei Suchverfahren.
    .search = Das Verfahren, das gezeichnet wird.
    .search-bfs = Breitensuche.
    .search-astar = A*-Suche.
    .search-dfs = Tiefensuche.
    .watch = Zeigt die Suche im Terminal als Animation.
room-help-walk = Lässt deine Funktion durch den Raum gehen und vergleicht ihren Weg mit dem kürzesten.
    .bot = Eine Funktion mit einem Parameter: der Spielsituation mit den Feldern `player`, `exit`, `open` und `path`. Sie gibt einen Schritt zurück. Labyrinthe enthalten Rundwege.
    .limit = Die Höchstzahl der Schritte.
    .watch = Zeigt den Weg Schritt für Schritt.
