### Eine Liste von Wörtern und Hinweisen lesen.

cross-list-loaded =
    { $count ->
        [one] { $count } Wort mit Hinweis geladen:
       *[other] { $count } Wörter mit Hinweisen geladen. So beginnt die Liste:
    }
cross-list-next = Probiere `cross new` oder `cross new style=free`.
cross-list-word-column = Die Wörter stammen aus { $column }.
cross-list-clue-column = Die Hinweise stammen aus { $column }. Andere Spalten wählst du bei `cross load` mit `word=` und `clue=`.
cross-list-column = Spalte { $number }
cross-list-headed-column = Spalte { $number } ({ $heading })
cross-list-shortened =
    { $count ->
        [one] Anmerkungen und Synonyme entfallen: Aus { $word } wird { $answer }.
       *[other] Bei { $count } Wörtern entfallen Anmerkungen und Synonyme: Aus { $word } wird zum Beispiel { $answer }.
    }

cross-list-skipped-header = { $line } wird übersprungen, weil es wie eine Kopfzeile aussieht
cross-list-skipped-heading = { $line } wird übersprungen, weil es wie eine Überschrift oder ein Kommentar aussieht
cross-list-skipped-no-clue = { $word } wird übersprungen, weil der Hinweis fehlt
cross-list-skipped-too-long = { $word } wird übersprungen, weil eine Antwort höchstens { $limit } Buchstaben haben darf
cross-list-skipped-no-letters = { $word } wird übersprungen, weil es keine Buchstaben enthält
cross-list-skipped-character = { $word } wird übersprungen, weil das Zeichen { $character } nicht im Gitter stehen kann
cross-list-clue-has-answer = der Hinweis zu { $word } enthält schon die Antwort
cross-list-clues-may-come-first = vielleicht stehen die Hinweise vor den Wörtern; dann ergänze bei `cross load` noch `word=2`

cross-list-no-clues = es wurden keine Wörter mit Hinweisen gefunden
cross-list-no-clues-fix = schreibe Zeilen wie `KATZE|Sie schnurrt`, oder gib mit `separator=` das Trennzeichen an
cross-list-no-such-column = die Spalte { $column } gibt es nicht
cross-list-choose-column-fix = schreibe eine Zahl von 1 bis { $count }; wenn die erste Zeile eine Kopfzeile ist, geht auch { $choices }
cross-list-same-column = Wörter und Hinweise können nicht in derselben Spalte stehen
cross-list-same-column-fix = gib bei `word=` und `clue=` verschiedene Spalten an
cross-list-row-too-wide = diese Zeile hat mehr Zellen als die Kopfzeile
cross-list-row-too-wide-fix = setze einen Hinweis in Anführungszeichen, wenn er das Trennzeichen enthält
