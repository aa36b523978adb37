### Die Hilfe zu den Anweisungen und zu den Befehlen für die ganze Sitzung.

session-help-load = Erkennt, was eine Datei enthält, und lädt sie in das passende Spiel.
session-help-save = Speichert die ganze Sitzung. `load` öffnet sie wieder.
session-help-run = Führt ein Skript aus.
session-help-record = Schreibt die bisherigen Befehle als Skript oder Handout.
    .file = Die Endung .ludo ergibt ein Skript, die Endung .md ein Handout, das auch die Ausgaben enthält.
session-help-undo = Macht die letzte Änderung rückgängig, samt ihren Zufallsentscheidungen.
session-help-redo = Stellt wieder her, was `undo` rückgängig gemacht hat.
session-help-seed = Zeigt oder setzt den Startwert für den Zufall.
    .seed = Derselbe Startwert und dieselben Befehle ergeben immer dieselben Spiele.
session-help-lang = Zeigt oder wechselt die Sprache.
    .language = Die Sprache der Antworten, der Hilfe, der Lektionen und der Exporte.
session-help-help = Erklärt ein Spiel oder einen Befehl.
    .topic = Ein Spiel, ein Befehl oder `commands` für die Liste aller Befehle.
    .command = Das zweite Wort eines Befehls.
session-help-quit = Beendet das Programm.
session-help-exit = Dasselbe wie `quit`.

session-help-let = Weist einer Variablen einen Wert zu.
session-help-print = Gibt Werte aus.
session-help-assert = Meldet einen Fehler, wenn die Bedingung nicht wahr ist.
session-help-if = Führt den Rumpf aus, wenn die Bedingung wahr ist.
session-help-while = Wiederholt den Rumpf, solange die Bedingung wahr ist.
session-help-repeat = Führt den Rumpf N-mal aus.
session-help-for = Führt den Rumpf für jeden Wert einmal aus.
session-help-trials = Führt den Rumpf viele Male mit immer neuem Startwert aus und zeigt eine Statistik.
    .times = Die Anzahl der Versuche für jeden Wert. Die Ergebnisse eines Versuchs sind die Variablen, die der Rumpf setzt. Setzt er keine, sind es die Felder seiner letzten Antwort.
    .out = Schreibt jeden Versuch als Tabellenzeile (.csv oder .xlsx) oder zeichnet zu jedem Ergebnis ein Diagramm (.svg).

session-help-elif = Nach einem `if` mit Block: führt den Rumpf aus, wenn dies die erste wahre Bedingung ist.
session-help-else = Nach einem `if` mit Block: führt den Rumpf aus, wenn keine Bedingung wahr ist.
session-help-break = Verlässt die innerste Schleife.
session-help-continue = Macht mit dem nächsten Durchlauf der innersten Schleife weiter.
session-help-quiet = Führt den Rumpf aus und zeigt nur, was `print` ausgibt.
session-help-def = Definiert eine Funktion. Ihre Parameter und die Variablen, die sie setzt, sind lokal. Eine Funktion mit einem Parameter kann als Bot spielen.
session-help-return = Beendet die Funktion und gibt einen Wert zurück.
