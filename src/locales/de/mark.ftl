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

mark-slip-bad-file = Die Datei lässt sich nicht lesen
mark-bad-file = Die Datei lässt sich nicht lesen: { $cause }.
mark-not-a-file = Das ist keine gewöhnliche Datei.
mark-slip-no-output = Keine Ausgabe
mark-no-output = Die Datei enthält keine Ausgabe eines Programms.

mark-error-no-outputs = es gibt keine Dateien zu bewerten
mark-error-no-outputs-fix = gib die Dateien mit den Ausgaben an oder den Ordner, in dem sie liegen
