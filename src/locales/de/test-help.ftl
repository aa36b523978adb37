### Die Hilfe zu `test`.

test-help-test = Führt abgegebene Programme aus und bewertet ihre Logik.
    .game = Die Aufgabe, die die Programme lösen.
    .programs = Eine Quelldatei, eine ausführbare Datei, oder ein Ordner oder eine ZIP-Datei mit einer Abgabe.
    .class = Ein Ordner oder eine ZIP-Datei mit einem Eintrag pro Abgabe, etwa der Download aus Moodle.
    .cases = So viele Testfälle bekommt jedes Programm.
    .case = Ein Ordner mit einem eigenen Testfall.
    .strict = Verlangt auch den Wortlaut der Originalaufgabe.
    .run = Der Befehl, der das Programm startet, für andere Programmiersprachen.
    .unconfined = Führt die Programme auch aus, wenn dieses System sie nicht abschotten kann.
    .timeout = So viele Sekunden darf ein Programm für einen Testfall oder einen Zug brauchen.
    .report = Schreibt die Ergebnisse in diese .csv- oder .xlsx-Datei.
    .feedback = Schreibt zu jeder Abgabe eine Webseite mit Rückmeldung in diesen Ordner.
