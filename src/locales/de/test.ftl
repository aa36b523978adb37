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

test-cannot-read = Die Datei { $file } lässt sich nicht lesen. Vielleicht ist sie beschädigt, verschlüsselt oder zu tief in ZIP-Dateien verschachtelt.
test-too-large = Die Abgabe ist zu groß. Erlaubt sind höchstens { $size } MiB und { $files } Dateien. Dokumente und Bilder zählen nicht mit.
