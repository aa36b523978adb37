### Die Hilfe zur Wortkette.

chain-help-game = Wortkette
    .invitation = chain new de-animals
    .rules =
        Der Bot nennt ein Wort zum Thema, danach wechselst du dich mit ihm ab. Jedes Wort muss zum Thema gehören, darf noch nicht vorgekommen sein und muss mit dem letzten Buchstaben des vorigen Wortes beginnen. Wird ein Wort abgelehnt, versuchst du es noch einmal. Wer kein passendes Wort der Liste mehr hat, verliert.

        Groß- und Kleinschreibung, Akzente, die Punkte auf ä, ö, ü und ё, Leerzeichen und Bindestriche spielen keine Rolle. Die russischen Buchstaben ь, ъ und ы zählen am Wortende nicht: Казань endet also auf н.

        Die Themen 1 bis 3 sind die kurzen Listen der Originalaufgabe. Bei den anderen Themen gelten auch Alltagswörter, andere Namen und die Mehrzahl. `chain new` zeigt alle Themen. In der Shell kannst du dein Wort ohne `say` eingeben.

chain-help-skip = Diese Buchstaben zählen am Wortende nicht. Voreingestellt ist ьъы.

chain-help-new = Startet ein Spiel oder zeigt die Themen.
    .theme = Das Thema. Ohne Thema spielst du mit deiner eigenen Liste oder siehst die Themen.
    .bot = Dein Gegner: `first`, `random`, `perfect` oder eine eigene Funktion, wie bei `chain match`. Voreingestellt ist `first` bei den Themen 1 bis 3 und `random` bei anderen Listen.
    .start = Das erste Wort, oder `me`, wenn du anfangen möchtest.
    .players = Die Namen der Teams, die ohne Bot gegeneinander spielen.
    .lenient = Ein letzter Buchstabe zählt auch dann nicht, wenn kein Wort der Liste mit ihm beginnt. Bei allen Themen außer 1 bis 3 ist das voreingestellt.
    .strict = Schaltet `lenient` aus.
chain-help-load = Liest eine Wortliste aus einer Datei.
    .column = Die Tabellenspalte mit den Wörtern: eine Überschrift, eine Nummer oder `all` für alle Zellen.
    .accents = Ob Akzente und Umlaute einen Unterschied machen.
    .accents-ignore = caña und cana sind dasselbe Wort.
    .accents-strict = caña und cana sind zwei Wörter, und ñ ist ein eigener Buchstabe.
    .numbers = Was mit Zahlen neben den Wörtern geschieht. Ohne Angabe hängt das von der Datei ab.
    .numbers-keep = Sie gehören zum Wort, wie bei Apollo 11.
    .numbers-drop = Sie sind Häufigkeiten und entfallen.
    .header = Ob die erste Zeile eine Kopfzeile ist. Ohne Angabe entscheiden ihre Überschriften.
    .header-yes = Die erste Zeile ist eine Kopfzeile.
    .header-no = Die erste Zeile ist ein Eintrag.
    .articles = Was mit dem Artikel in „der Hund“ geschieht. Ohne Angabe wird er ausgelassen, wenn viele Wörter einen haben.
    .articles-keep = Er gehört zum Wort.
    .articles-drop = Er wird ausgelassen.
chain-help-say = Nennt ein Wort.
chain-help-show = Zeigt die bisherige Kette.
chain-help-words = Zeigt die unbenutzten Wörter.
    .letter = Zeigt nur die Wörter mit diesem Anfangsbuchstaben.
chain-help-add = Nimmt ein Wort in die Liste auf, auch mitten im Spiel.
chain-help-remove = Streicht ein Wort aus der Liste, auch mitten im Spiel.
chain-help-hint = Schlägt das beste Wort vor.
    .why = Zeigt auch, was der Gegner antworten kann und womit du dann gewinnst.
chain-help-resign = Gibt das Spiel auf.
chain-help-pass = Lässt ein Team passen. Passen alle, endet das Spiel.
chain-help-solve = Beweist, welche Wörter gewinnen und welche Buchstaben Fallen sind.
    .effort = So viele Spielstellungen darf die Suche untersuchen.
chain-help-longest = Sucht die längste Kette, die mit der Liste möglich ist.
chain-help-match = Lässt zwei Bots mit der aktuellen Liste gegeneinander spielen.
    .first = Der Bot, der das erste Wort nennt. `first` nennt das erste mögliche Wort der Liste, `random` irgendeines und `perfect` möglichst eines, das nachweislich gewinnt. Eine eigene Funktion bekommt die Spielsituation mit `words`, `unused` und `said` und gibt ein Wort zurück.
    .second = Der andere Bot.
