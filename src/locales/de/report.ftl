### Die Spaltenköpfe der Tabellen, die `test` und `mark` schreiben.

report-heading =
    .name = Name
    .file = Datei
    .verdict = Ergebnis
    .score = Prozent
    .passed = bestanden
    .of = von
    .line = Zeile
    .slip = Fehler
    .why = Grund
