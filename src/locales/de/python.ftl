python-other-language = Diese Seite kann nur Python ausführen. Teste dieses Programm mit ludoteca in einem Terminal.
python-unsupported = Das Programm braucht etwas, das es in Python auf dieser Seite nicht gibt: { $error }. Prüfe, ob in der Abgabe eine Datei fehlt. Wenn nicht, teste das Programm mit ludoteca in einem Terminal.
python-no-commands = diese Seite kann nur Python ausführen und keinen anderen Befehl
python-no-commands-fix = lass `run=` weg, oder nutze ludoteca in einem Terminal
