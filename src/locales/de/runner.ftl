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
