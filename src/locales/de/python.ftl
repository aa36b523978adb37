python-other-language = Diese Seite kann nur Python ausführen. Teste dieses Programm mit ludoteca in einem Terminal.
python-unsupported = Das Programm braucht etwas, das dem Python dieser Seite fehlt: { $error }. Wenn es keine vergessene Datei der Abgabe ist, teste das Programm mit ludoteca in einem Terminal.
python-no-commands = diese Seite kann nur Python ausführen und keinen anderen Befehl
python-no-commands-fix = lass `run=` weg, oder nutze ludoteca in einem Terminal
