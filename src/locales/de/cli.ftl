### Der Text von `--help` und Fehler in den Optionen des Programms.

cli-about = Eine Shell mit fünf Spielen für den Unterricht.
cli-form-shell = Startet die Shell. Zeilen aus einer Pipe laufen als Skript.
cli-form-command = Führt einen Befehl aus, etwa `ludoteca cross new -s`.
cli-form-script = Führt ein Skript aus.
cli-form-help = Zeigt die Spiele und ihre Befehle.
cli-flag = Optionen stehen vor oder nach dem Befehl. Nach `--` folgen keine mehr.
    .e = Führt einen Befehl aus. Darf mehrmals vorkommen.
    .i = Bleibt nach den Befehlen in der Shell.
    .seed = Legt den Startwert für den Zufall fest.
    .lang = Wählt die Sprache oder den Wortlaut der Originalaufgaben.
    .color = Voreingestellt ist auto: Terminal und NO_COLOR entscheiden.
    .json = Gibt für jeden Befehl ein JSON-Objekt aus.
    .echo = Zeigt jeden Befehl vor seiner Ausgabe.
    .keep_going = Macht nach einem fehlgeschlagenen Befehl weiter.
    .allow_run = Erlaubt `test` in Skripten, Lektionen und Handouts.
    .allow_files = Erlaubt ihnen, jede Datei zu lesen und zu ersetzen.
    .completions = Gibt ein Skript für die Tab-Vervollständigung aus.
    .help = Zeigt diese Hilfe.
    .version = Zeigt die Version.
cli-details =
    Der Exit-Status ist 1 nach einem fehlgeschlagenen Befehl, 2 bei einer falschen Option und 3, wenn ein getestetes Programm nicht bestanden hat.
    LUDOTECA_LANG legt die voreingestellte Sprache fest.
    LUDOTECA_HISTORY nennt die Datei für den Befehlsverlauf. Voreingestellt ist ~/.ludoteca_history.

cli-unknown-flag = die Option { $flag } gibt es nicht
cli-unknown-flag-fix = `--help` zeigt alle Optionen
cli-flag-takes-no-value = zu { $flag } gehört kein Wert
cli-flag-needs-value = { $flag } braucht einen Wert
cli-not-unicode = das Argument { $argument } ist kein gültiges Unicode
cli-not-unicode-fix = benenne die Datei um
cli-output-unwritable = die Ausgabe lässt sich nicht schreiben ({ $error })
