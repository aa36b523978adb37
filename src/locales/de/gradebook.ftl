### Die Tabelle von Moodle oder Canvas, die `test` ausfüllt.

gradebook-unknown = das ist weder die Bewertungstabelle von Moodle noch das Notenbuch von Canvas
gradebook-unknown-fix = lade die Tabelle noch einmal als CSV-Datei herunter, und gib diese Datei unverändert an
gradebook-no-column = keine Spalte kann die Bewertungen aufnehmen
gradebook-no-maximum = die Spalte nach { $column } enthält nicht die Bestwertung
gradebook-no-maximum-fix = stelle die Aufgabe auf eine Bewertung mit Punkten um, und lade die Datei noch einmal herunter
gradebook-several-columns = mehrere Spalten könnten die Bewertungen aufnehmen
gradebook-no-such-column = die Spalte { $column } gibt es nicht oder mehrmals
gradebook-choose-column-fix = wähle mit { $options }
gradebook-nobody-matches = keine Abgabe trägt die ID einer Person in dieser Datei
gradebook-nobody-matches-fix = gib mit `class=` die ZIP-Datei derselben Aufgabe an, mit den Namen, die Moodle oder Canvas ihren Einträgen gegeben hat
gradebook-not-in-gradebook = die Bewertungstabelle hat keine Zeile für die Abgabe von { $students }
gradebook-not-in-class = diese Zeilen der Bewertungstabelle haben keine Abgabe und bleiben, wie sie sind: { $students }
gradebook-no-score = diese Abgaben haben keine Punktzahl, deshalb bleiben ihre Zeilen, wie sie sind: { $students }
gradebook-needs-report = für die ausgefüllte Bewertungstabelle fehlt eine CSV-Datei
gradebook-needs-report-fix = gib sie an, zum Beispiel mit `report=noten.csv`
gradebook-missing = diese Option wählt eine Spalte einer Bewertungstabelle
gradebook-missing-fix = gib die Datei mit `gradebook=` an
