### Eine Liste von Wörtern und Hinweisen lesen.

cross-list-loaded =
    { $count ->
        [one] { $count } Wort mit Hinweis geladen:
       *[other] { $count } Wörter mit Hinweisen geladen. So beginnt die Liste:
    }
cross-list-next = Probiere `cross new` oder `cross new style=free`. `cross list` zeigt alle Einträge.
cross-list-count =
    { $count ->
        [one] { $count } Lösung
       *[other] { $count } verschiedene Lösungen
    }
cross-list-word-column = Die Wörter stammen aus { $column }.
cross-list-clue-column = Die Hinweise stammen aus { $column }. Andere Spalten wählst du bei `cross load` mit `word=` und `clue=`.
cross-list-column = Spalte { $number }
cross-list-headed-column = Spalte { $number } ({ $heading })
cross-list-shortened =
    { $count ->
        [one] Anmerkungen und Synonyme entfallen: Aus { $word } wird { $answer }.
       *[other] Bei { $count } Wörtern entfallen Anmerkungen und Synonyme: Aus { $word } wird zum Beispiel { $answer }.
    }
cross-list-articles-kept = Viele Wörter haben einen Artikel, der auch ins Gitter kommt; `cross load` mit `articles=drop` zeigt ihn stattdessen beim Hinweis.

cross-list-skipped-no-clue = { $word } wird übersprungen, weil der Hinweis fehlt
cross-list-skipped-unclear = { $word } wird übersprungen, weil nicht klar ist, ob das eine Lösung ist oder mehrere; ergänze `alternatives=first`, um nur den ersten Teil zu lesen, oder `alternatives=join`, um alle Teile als eine Lösung zu lesen
cross-list-skipped-too-wide = { $line } wird übersprungen, weil die Zeile mehr Zellen hat als die anderen; setze einen Text, der das Trennzeichen enthält, in Anführungszeichen
cross-list-skipped-no-word = { $line } wird übersprungen, weil das Wort fehlt
cross-list-skipped-too-long = { $word } wird übersprungen, weil eine Lösung höchstens { $limit } Buchstaben haben darf
cross-list-skipped-no-letters = { $word } wird übersprungen, weil es keine Buchstaben enthält
cross-list-skipped-character = { $word } wird übersprungen, weil das Zeichen { $character } nicht im Gitter stehen kann
cross-list-clue-has-answer = der Hinweis zu { $word } verrät schon die Lösung

cross-list-no-clues = es wurden keine Wörter mit Hinweisen gefunden
cross-list-no-clues-fix = schreibe Zeilen wie `KATZE|Sie schnurrt`, oder gib das Trennzeichen an, etwa `separator=space`
cross-list-unclear-fix = ergänze `alternatives=first`, um nur den ersten Teil zu lesen, oder `alternatives=join`, um alle Teile als eine Lösung zu lesen
cross-list-same-column = Wörter und Hinweise können nicht in derselben Spalte stehen
cross-list-same-column-fix = gib bei `word=` und `clue=` verschiedene Spalten an
cross-list-several-clues = mehrere Spalten könnten die Hinweise enthalten
cross-list-several-clues-fix = gib { $command } mit { $choices } ein; für die Wörter gilt dabei { $word }
