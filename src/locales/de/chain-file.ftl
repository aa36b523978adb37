### Eine Wortliste aus einer Datei lesen.

chain-file-hunspell = Die Datei wurde als Hunspell-Wörterbuch gelesen, ohne die Kürzel hinter den Wörtern.
chain-file-counts = Die Zahlen neben den Wörtern gelten als Häufigkeiten und entfallen. Mit `numbers=keep` bleiben sie erhalten.
chain-file-column = Die Wörter stehen in der Spalte { $column }.

chain-file-no-words = die Datei enthält keine Wörter
chain-file-no-words-fix = schreibe in jede Zeile ein Wort
chain-file-not-separated = die Wörter sind nicht voneinander getrennt
chain-file-not-separated-fix = schreibe in jede Zeile ein Wort, oder trenne die Wörter mit Kommas
chain-file-several-columns = für die Wörter kommen mehrere Spalten infrage
chain-file-no-such-column = keine Spalte hat die Überschrift oder Nummer { $column }
chain-file-choose-column = ergänze { $options }; hat die Tabelle keine Kopfzeile, gib eine Nummer an, etwa `column=1`; steht in jeder Zelle ein Wort, ergänze `column=all`

chain-file-perhaps-heading = { $word } wird als Wort gelesen; falls es eine Überschrift ist, ergänze `column={ $column }`
chain-file-header-skipped = { $header } wird als Kopfzeile übersprungen
chain-file-taken-as-one-word = { $word } wird als ein einziges Wort gelesen
chain-file-comment-skipped = { $word } wird als Kommentar oder Überschrift übersprungen
chain-file-too-long = { $word } wird übersprungen, weil ein Wort höchstens { $most } Zeichen haben darf
chain-file-no-letters = { $word } wird übersprungen, weil es keine Buchstaben enthält
chain-file-numbers-kept = die Zahlen werden als Teil der Wörter gelesen; falls es Häufigkeiten sind, ergänze `numbers=drop`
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
