### Die Hilfe zu `test`.

test-help-test = Führt abgegebene Programme aus und bewertet ihre Logik.
    .game = Die Aufgabe, die die Programme lösen.
    .programs = Eine Quelldatei, eine ausführbare Datei, oder ein Ordner oder eine ZIP-Datei mit einer Abgabe.
    .class = Ein Ordner oder eine ZIP-Datei mit einem Eintrag pro Abgabe, etwa der Download aus Moodle.
    .cases = So viele Testfälle bekommt jedes Programm.
    .case = Ein Ordner mit einem eigenen Testfall.
    .strict = Verlangt auch den Wortlaut der Originalaufgabe.
    .run = Der Befehl, der das Programm startet, für andere Programmiersprachen.
    .before = Eine Zeile, die vor dem Spiel eingegeben wird. Schreibe `|` zwischen mehrere Zeilen.
    .unconfined = Führt die Programme auch aus, wenn dieses System sie nicht abschotten kann.
    .timeout = So viele Sekunden darf ein Programm für einen Testfall oder einen Zug brauchen.
    .report = Schreibt die Ergebnisse in diese .csv- oder .xlsx-Datei.
    .gradebook = Die Bewertungstabelle von Moodle oder Canvas. Der Bericht ist dann diese Datei mit den eingetragenen Bewertungen.
    .column = Die Spalte der Bewertungstabelle, in die die Bewertungen kommen.
    .feedback = Schreibt für jede Person eine Webseite in diesen Ordner oder in diese ZIP-Datei für Moodle.
