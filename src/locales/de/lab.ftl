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

lab-who-ordinary = Spielt ein Spiel mit zufälligen Fragen
lab-hop-whole-text = Hopst durch den ganzen Text
lab-hop-line-breaks = Übergeht Zeilenumbrüche, die als n das Ergebnis ändern würden
lab-hop-umlaut-values = Ersetzt ä, ö, ü und ß durch ae, oe, ue und ss
lab-hop-tie = Lässt bei Gleichstand Bella gewinnen, die zuerst springt
lab-hop-umlauts = Lässt ä, ö, ü und ß nicht weg
lab-hop-capital-umlauts = Zählt Ä, Ö und Ü wie ä, ö und ü
lab-hop-accent = Übergeht é, das keinen Wert hat
lab-cross-accents = Unterscheidet Á von A und Ñ von N
lab-cross-repeated-words = Nimmt ein Wort nur einmal, auch wenn die Liste es wiederholt
lab-cross-uncrossable-letter = Lässt einen Buchstaben ungekreuzt, den kein anderes Wort hat
lab-cross-short-list = Findet ein Rätsel in einer kurzen Liste, trotz Sackgassen
lab-cross-ordinary = Erzeugt ein Rätsel aus einer gewöhnlichen Liste
lab-cross-whole-list = Erzeugt ein Rätsel aus der ganzen Liste
lab-cross-no-puzzle = aus der geladenen Liste lässt sich kein Rätsel nach den vier Regeln bauen
lab-cross-no-puzzle-fix = lade eine längere Liste, oder lass `current` weg
