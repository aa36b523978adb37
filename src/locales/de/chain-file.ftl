### Eine Wortliste aus einer Datei lesen.

chain-file-hunspell = Die Datei wurde als Hunspell-Wörterbuch gelesen, ohne die Kürzel hinter den Wörtern.
chain-file-counts = Die Zahlen neben den Wörtern gelten als Häufigkeiten und entfallen. Mit `numbers=keep` bleiben sie erhalten.
chain-file-articles-dropped = Die Artikel vor den Wörtern entfallen. Mit `articles=keep` bleiben sie erhalten.
chain-file-column = Die Wörter stehen in der Spalte { $column }.
chain-file-column-number = Die Wörter stammen aus Spalte { $number }; `column=` wählt eine andere, und `column=all` liest jede Zelle.

chain-file-no-words = die Datei enthält keine Wörter
chain-file-no-words-fix = schreibe in jede Zeile ein Wort
chain-file-not-separated = die Wörter sind nicht voneinander getrennt
chain-file-not-separated-fix = schreibe in jede Zeile ein Wort, oder trenne die Wörter mit Kommas
chain-file-numbers-unclear = es ist nicht klar, ob die Zahlen zu den Wörtern gehören
chain-file-numbers-unclear-fix = wenn ja, rufe `chain load` mit `numbers=keep` auf; wenn es Häufigkeiten sind, mit `numbers=drop`
chain-file-several-columns = für die Wörter kommen mehrere Spalten infrage
chain-file-choose-column = rufe `chain load` mit { $options } auf; wenn jede Zelle ein Wort ist, mit `column=all`

chain-file-too-long = { $word } wird übersprungen, weil ein Wort höchstens { $most } Zeichen haben darf
chain-file-no-letters = { $word } wird übersprungen, weil es keine Buchstaben enthält
chain-file-several-items = { $line } wird übersprungen, weil die Zeile mehrere Einträge hat; schreibe ein Wort in jede Zeile
chain-file-merged-accents =
    { $count ->
        [one] { $count } Wort unterscheidet sich von einem früheren nur durch Akzente oder Umlaute, deshalb zählen beide als eines: { $pairs }; mit `accents=strict` bleiben sie getrennt
       *[other] { $count } Wörter unterscheiden sich von früheren nur durch Akzente oder Umlaute, deshalb zählt jedes Paar als ein Wort: { $pairs }; mit `accents=strict` bleiben sie getrennt
    }
chain-file-merged =
    { $count ->
        [one] { $count } Wort ist nur eine andere Schreibweise eines früheren, deshalb zählen beide als eines: { $pairs }
       *[other] { $count } Wörter sind nur andere Schreibweisen von früheren, deshalb zählt jedes Paar als ein Wort: { $pairs }
    }
