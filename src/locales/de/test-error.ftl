### Fehler und Warnungen von `test`.

test-error-no-program = es ist kein Programm angegeben
test-error-no-program-fix = gib eine Datei oder einen Ordner an, etwa `test hop loesung.py`, oder mit `class=` eine ganze Klasse
test-error-not-a-class = das ist weder ein Ordner noch eine ZIP-Datei
test-error-empty-class = darin sind keine Abgaben
test-error-class-fix = gib einen Ordner oder eine ZIP-Datei mit einem Eintrag pro Abgabe an
test-error-class-in-class = { $name } enthält die Abgaben mehrerer Personen
test-error-class-in-class-fix = gib diese Datei selbst mit `class=` an, oder nimm sie aus der Klasse heraus
test-error-class-too-large = die Abgaben der Klasse sind zusammen größer als { $size } MiB
test-error-class-too-large-fix = teste sie in mehreren Teilen
test-error-empty-command = der Befehl ist leer
test-error-empty-command-fix = schreibe ihn in Anführungszeichen, etwa `run="ruby main.rb"`
test-error-timeout-fix = gib die Sekunden als Zahl von `0.1` bis `3600` an
