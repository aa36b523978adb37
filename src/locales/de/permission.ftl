permission-read-file = Das Skript will { $file } lesen. Erlaubst du das?
permission-read-folder = Das Skript will den Ordner { $folder } lesen. Erlaubst du das?
permission-create = Das Skript will { $files } schreiben. Erlaubst du das?
permission-replace = Das Skript will { $files } ersetzen. Der alte Inhalt geht dabei verloren. Erlaubst du das?
permission-run = Das Skript will mit `test` Programme starten. Erlaubst du das?
permission-run-unconfined = Dieser Computer kann ein Programm nicht abschotten. Das Programm könnte also deine Dateien lesen oder löschen. Willst du es trotzdem starten?

permission-no-read = ein Skript darf nur seinen eigenen Ordner und den Arbeitsordner lesen, und dort keine versteckten Dateien
permission-no-create = ein Skript darf nur in seinen eigenen Ordner schreiben, und dort keine versteckten Dateien
permission-no-replace = ein Skript darf nur Dateien ersetzen, die diese Sitzung geschrieben hat
permission-files-fix = tippe den Befehl selbst ein, oder starte ludoteca mit `--allow-files`, wenn du dem Skript vertraust
permission-no-run = Skripte, Lektionen und Handouts dürfen keine anderen Programme starten
permission-run-fix = wenn du dieser Datei vertraust, starte ludoteca mit `--allow-run`
