runner-no-program = Es wurde kein Programm in Python, C, C++, Java, JavaScript oder Rust gefunden, und auch keine ausführbare Datei für dieses System. Gib bei einer anderen Sprache den Startbefehl mit `run=` an.
runner-missing-tool = Dieses Programm braucht { $tool }, aber das ist auf diesem Computer nicht installiert.
runner-does-not-build = Das Programm lässt sich nicht kompilieren: { $error }
runner-build-too-long = Der Compiler war nach { $seconds } Sekunden noch nicht fertig.
runner-cannot-start = Das Programm ließ sich nicht starten: { $error }
runner-ignores-input = Das Programm hat die bereitgestellten Eingabedateien nicht gelesen.
runner-timeout = Zeit überschritten: Das Programm lief nach { $seconds } s immer noch. Vielleicht steckt es in einer Endlosschleife.
runner-output-limit = Das Programm hat mehr als { $size } MiB ausgegeben. Vielleicht steckt es in einer Endlosschleife.
runner-memory-limit = Dem Programm ist der Speicher ausgegangen. Es darf höchstens { $size } MiB belegen.
runner-process-limit = Das Programm hat mehr als { $count } Prozesse gestartet.

runner-segmentation-fault = Speicherzugriffsfehler. Suche nach einem Index außerhalb eines Arrays, einem Nullzeiger oder einer endlosen Rekursion.
runner-arithmetic-error = Rechenfehler. Suche nach einer Division durch null.
runner-aborted = Es wurde abgebrochen. Suche nach einem Schreibzugriff außerhalb eines Arrays oder nach Speicher, der zweimal freigegeben wird.
runner-signal = Das System hat es mit dem Signal { $number } beendet.

runner-slip-no-program = Kein Programm
runner-slip-cannot-read = Die Dateien lassen sich nicht lesen
runner-slip-missing-tool = Die Sprache ist nicht installiert
runner-slip-does-not-build = Lässt sich nicht kompilieren
runner-slip-cannot-start = Startet nicht
runner-slip-ignores-input = Liest die Eingabedateien nicht

runner-missing-library = Das Programm braucht etwas, das hier fehlt: { $error }. Installiere es, oder gib mit `run=` einen Startbefehl an, bei dem es vorhanden ist.
runner-may-be-too-old = (Vielleicht braucht es eine neuere Version der Sprache. Installiere sie, oder gib ihren Befehl mit `run=` an.)
runner-tested-with = (Getestet mit { $version }.)
runner-missing-data = Das Programm wurde ohne { $files } getestet, weil es eine Datei aus seinem Ordner in den Bericht oder auf die Seite kopieren könnte. Gib seinen Ordner an, um es mit allen seinen Dateien zu testen.
runner-taken-along = Aus dem Ordner des Programms wurde außerdem kopiert: { $files }.
runner-recoded = Dem Programm in UTF-8 übergeben: { $files }.
runner-disk-limit = Das Programm hat zu viel in Dateien geschrieben. Sein Ordner darf höchstens { $size } MiB enthalten. Vielleicht steckt es in einer Endlosschleife.
runner-slip-missing-library = Braucht eine Bibliothek oder eine neuere Version
runner-slip-missing-data = Ohne die zugehörigen Dateien getestet
runner-slip-page-limit = Läuft nicht auf der Webseite
runner-cannot-confine = dieses System kann Programme nicht abschotten, sie könnten also deine Dateien lesen und ändern und das Netzwerk nutzen
runner-cannot-confine-fix = teste Python-Programme gefahrlos auf der Webseite ludoteca.html, oder ergänze `unconfined`, wenn du den Programmen vertraust
runner-unusable-disk = die Programme lassen sich im temporären Ordner { $folder } nicht ausführen: { $error }
runner-unusable-disk-fix = schaffe Platz auf diesem Laufwerk, oder setze die Umgebungsvariable TMPDIR (TMP unter Windows) auf einen anderen Ordner
