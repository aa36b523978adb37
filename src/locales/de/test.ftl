### Die Ergebnisse von `test`.

test-summary-pass =
    { $count ->
        [one] <good>Das Programm besteht die Prüfung.</good>
       *[other] <good>Das Programm besteht alle { $count } Prüfungen.</good>
    }
test-summary-fail =
    { $count ->
        [one] <bad>Das Programm besteht { $passed } von { $count } Prüfung.</bad>
       *[other] <bad>Das Programm besteht { $passed } von { $count } Prüfungen.</bad>
    }
test-summary-broken = <bad>Das Programm ließ sich nicht testen.</bad>
test-input-file = Der Fehler tritt mit dieser Datei { $file } auf:
test-excerpt = Aus der Ausgabe:
test-more-lines =
    { $count ->
        [one] <quiet>({ $count } weitere Zeile)</quiet>
       *[other] <quiet>({ $count } weitere Zeilen)</quiet>
    }

test-column-name = Name
test-column-verdict = Ergebnis
test-column-checks = Prüfungen
test-column-slip = Fehler
test-column-programs = Programme
test-column-commonest = Häufigste Fehler
test-class-summary =
    { $count ->
        [one] Bestanden: { $passed } von { $count } Programm.
       *[other] Bestanden: { $passed } von { $count } Programmen.
    }
test-feedback-hint = Mit `feedback=DIR` bekommst du zu jeder Abgabe eine Seite, die den Fehler erklärt.
test-wrote-feedback =
    { $count ->
        [one] { $count } Rückmeldung wurde in { $folder } geschrieben.
       *[other] { $count } Rückmeldungen wurden in { $folder } geschrieben.
    }

test-no-program = Es wurde kein Programm in Python, C, C++, Java, JavaScript oder Rust gefunden, und auch keine ausführbare Datei für dieses System. Gib bei einer anderen Sprache den Startbefehl mit `run=` an.
test-cannot-read = Die Datei { $file } lässt sich nicht lesen. Vielleicht ist sie beschädigt, verschlüsselt oder zu tief in ZIP-Dateien verschachtelt.
test-too-large = Die Abgabe ist zu groß. Erlaubt sind höchstens { $size } MiB und { $files } Dateien. Dokumente und Bilder zählen nicht mit.
test-missing-tool = Dieses Programm braucht { $tool }, aber das ist auf diesem Computer nicht installiert.
test-does-not-build = Das Programm lässt sich nicht kompilieren: { $error }
test-build-too-long = Der Compiler war nach { $seconds } Sekunden noch nicht fertig.
test-cannot-start = Das Programm ließ sich nicht starten: { $error }
test-ignores-input = Das Programm hat die bereitgestellten Eingabedateien nicht gelesen.
test-timeout = Zeit überschritten: Das Programm lief nach { $seconds } s immer noch. Vielleicht steckt es in einer Endlosschleife.
test-output-limit = Das Programm hat mehr als { $size } MiB ausgegeben. Vielleicht steckt es in einer Endlosschleife.
test-memory-limit = Dem Programm ist der Speicher ausgegangen. Es darf höchstens { $size } MiB belegen.
test-process-limit = Das Programm hat mehr als { $count } Prozesse gestartet.

test-segmentation-fault = Speicherzugriffsfehler. Suche nach einem Index außerhalb eines Arrays, einem Nullzeiger oder einer endlosen Rekursion.
test-arithmetic-error = Rechenfehler. Suche nach einer Division durch null.
test-aborted = Es wurde abgebrochen. Suche nach einem Schreibzugriff außerhalb eines Arrays oder nach Speicher, der zweimal freigegeben wird.
test-signal = Das System hat es mit dem Signal { $number } beendet.

test-slip-no-program = Kein Programm
test-slip-cannot-read = Die Dateien lassen sich nicht lesen
test-slip-missing-tool = Die Sprache ist nicht installiert
test-slip-does-not-build = Lässt sich nicht kompilieren
test-slip-cannot-start = Startet nicht
test-slip-ignores-input = Liest die Eingabedateien nicht
