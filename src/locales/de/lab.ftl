### `lab` schreibt einen Ordner mit Testfällen für eine Aufgabe.

lab-help = Schreibt Testfälle für eine Aufgabe.
    .game = Die Aufgabe: who, hop oder cross.
    .dir = Der Ordner für die Testfälle.
    .cases = Die Anzahl der Testfälle.
    .current = Erzeugt die Testfälle aus der aktuellen Tabelle, dem aktuellen Text oder der aktuellen Wortliste.

lab-column-case = Testfall
lab-column-purpose = Was geprüft wird
lab-wrote =
    { $count ->
        [one] { $count } Testfall und { $index } wurden geschrieben. So testest du Programme damit: { $command }.
       *[other] { $count } Testfälle und { $index } wurden geschrieben. So testest du Programme damit: { $command }.
    }
lab-index-title = Testfälle für `{ $game }`
lab-index-commands = Mit diesen Befehlen erzeugst du dieselben Testfälle noch einmal, testest Programme damit und bewertest gespeicherte Ausgaben zum ersten Testfall:
lab-index-current = Für den ersten Befehl muss dieselbe Tabelle, derselbe Text oder dieselbe Wortliste geladen sein.

lab-no-files = diese Aufgabe liest keine Dateien und braucht deshalb keine Testfälle
lab-no-files-fix = `test { $game }` spielt mit den Programmen, und `mark { $game }` bewertet ihre Protokolle
lab-kept-folder = dieser Testfall gehört nicht mehr zur Sammlung, bleibt aber erhalten, weil er Dateien enthält, die nicht von `lab` stammen
