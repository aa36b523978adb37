### `demo` führt Schritt für Schritt durch eine Lektion.

demo-keys = Enter führt den nächsten Befehl aus, `back` geht einen Schritt zurück, `skip` springt zur nächsten Überschrift, und Strg+C beendet die Lektion. Zwischendurch kannst du eigene Befehle eingeben.
demo-progress = Schritt { $step } von { $steps }
demo-went-back = Zurück bei Schritt { $step }.
demo-end = Die Lektion ist zu Ende.
demo-wrote-cast = { $file } wurde geschrieben und dauert { $length } Minuten. `asciinema play` spielt die Aufzeichnung ab.

demo-cast-ending = der Name einer Aufzeichnung für asciinema muss auf .cast enden
demo-cast-ending-fix = schreibe zum Beispiel `cast=vortrag.cast`
demo-no-lesson = für diese Option musst du eine Lektion angeben
demo-no-lesson-fix = schreibe zum Beispiel `demo room auto`

demo-help-demo = Führt durch eine Lektion. Mit Enter geht es jeweils einen Schritt weiter.
    .lesson = Eine eingebaute Lektion, ein Skript oder ein Handout (.md). Ohne Angabe siehst du die Liste der eingebauten Lektionen.
    .auto = Läuft ohne Enter von selbst ab, als würde jemand tippen.
    .cast = Zeigt die Lektion nicht an, sondern schreibt eine Aufzeichnung für asciinema.
