### `check` prüft Handouts: Markdown-Dateien mit Befehlen und ihren Ausgaben.

handout-up-to-date =
    { $count ->
        [one] { $count } Befehl ausgeführt. Alle Ausgaben sind aktuell.
       *[other] { $count } Befehle ausgeführt. Alle Ausgaben sind aktuell.
    }
handout-updated =
    { $count ->
        [one] { $count } Befehl ausgeführt und { $files } aktualisiert.
       *[other] { $count } Befehle ausgeführt und { $files } aktualisiert.
    }

handout-stale = die Ausgabe in { $files } ist veraltet (- steht vor den Zeilen der Datei, + vor den neuen Zeilen)
handout-stale-fix = wenn die neue Ausgabe stimmt, übernimm sie mit `update` in die Datei
handout-update-in-script = Skripte und Handouts dürfen keine Handouts aktualisieren
handout-update-in-script-fix = tippe den Befehl selbst ein
handout-open-block = dieser Block wird nicht geschlossen
handout-open-block-fix = beende ihn mit einer Zeile aus drei Backticks, oder aus drei ~, wenn er so beginnt
handout-stray-line = diese Zeile ist kein Befehl, und vor ihr steht auch keiner
handout-no-commands = es wurde kein ludoteca-Block mit einem Befehl gefunden
handout-shape-fix = beginne einen Block mit { $opening }, und schreibe darin > vor jeden Befehl
handout-false-start = dieser Block wird nicht ausgeführt, weil er zu weit eingerückt ist oder ohne Leerzeile auf HTML folgt
handout-now-unicode = { $file } ist jetzt als UTF-8 gespeichert

handout-help-check = Führt die Befehle in Handouts aus und zeigt veraltete Ausgaben.
    .files = Markdown-Dateien mit ludoteca-Blöcken.
    .update = Schreibt die neuen Ausgaben in die Dateien.
