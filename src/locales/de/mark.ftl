### `mark` bewertet gespeicherte Ausgaben von Programmen.

mark-help-mark = Bewertet gespeicherte Ausgaben von abgegebenen Programmen.
    .game = Die Aufgabe.
    .file = Dateien mit den Ausgaben der Programme, oder Ordner mit solchen Dateien.
    .case = Der Ordner des Testfalls, mit dem die Programme gelaufen sind.
    .strict = Verlangt auch den Wortlaut der Originalaufgabe.
    .report = Schreibt die Ergebnisse als CSV-Datei oder Excel-Arbeitsmappe.

mark-column-file = Datei
mark-column-verdict = Ergebnis
mark-column-line = Zeile
mark-column-why = Grund
mark-excerpt = Aus der Ausgabe:
mark-summary =
    { $count ->
        [one] { $count } Ausgabe: { $pass } richtig, { $fail } falsch, { $unreadable } unlesbar.
       *[other] { $count } Ausgaben: { $pass } richtig, { $fail } falsch, { $unreadable } unlesbar.
    }
mark-summary-in-folder =
    { $count ->
        [one] { $count } Ausgabe in { $folder }: { $pass } richtig, { $fail } falsch, { $unreadable } unlesbar.
       *[other] { $count } Ausgaben in { $folder }: { $pass } richtig, { $fail } falsch, { $unreadable } unlesbar.
    }
mark-check-own-case = Löst { $file } richtig

mark-slip-bad-file = Die Datei lässt sich nicht lesen
mark-bad-file = Die Datei lässt sich nicht lesen: { $cause }.
mark-not-a-file = Das ist keine gewöhnliche Datei.
mark-slip-no-output = Keine Ausgabe
mark-no-output = Die Datei enthält keine Ausgabe eines Programms.
mark-slip-wording = Nicht der Wortlaut der Originalaufgabe
mark-wording-differs = Die Originalaufgabe gibt { $expected } aus, das Programm aber { $found }.

mark-error-no-outputs = es gibt keine Dateien zu bewerten
mark-error-no-outputs-fix = gib die Dateien mit den Ausgaben an oder den Ordner, in dem sie liegen
mark-error-rules = Regelvarianten gibt es nur bei `hop`
mark-error-rules-fix = lass `rules=` weg
mark-error-no-case = für die Bewertung braucht dieses Spiel einen Testfall
mark-error-no-input = in diesem Testfall fehlt die Datei { $file }
mark-error-no-case-fix = gib bei `case=` einen Ordner an, der { $file } enthält; `lab` schreibt solche Ordner
mark-error-several-inputs = der Testfall hat mehrere verschiedene Eingabedateien: { $files }
mark-error-several-inputs-fix = kopiere die Datei, die die Programme gelesen haben, nach { $file }
mark-error-case-unneeded = dieses Spiel liest keine Dateien und hat deshalb keine Testfälle
mark-error-case-unneeded-fix = lass `case=` weg
