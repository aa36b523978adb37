### Die Antworten der Kreuzworträtsel.

cross-no-puzzle = Es gibt noch kein Rätsel. `cross new` erstellt eines.
cross-wrote-versions = { $file } wurde mit den Versionen { $letters } geschrieben. Die Lösungen stehen auf den letzten Seiten.

cross-across = Waagerecht
cross-down = Senkrecht
cross-solution = Lösung
cross-clue-place = bei { $row },{ $column }
cross-more-clues = noch { $count }: `cross show { $label }`
cross-how-to-play =
    { $label ->
        [H] Spiele mit `answer { $label } WORT` und `hint`. Zum Drucken: `cross export blatt.pdf`.
       *[other]
            Spiele mit `answer { $label } WORT` und `hint`. Zum Drucken: `cross export blatt.pdf`.
            Das a hinter einer Nummer heißt waagerecht (across), das d senkrecht (down).
    }
cross-comb-uses-few =
    { $count ->
        [one] Das Rätsel enthält { $used } von { $count } Wort. `cross new style=free` nimmt alle.
       *[other] Das Rätsel enthält { $used } der { $count } Wörter. `cross new style=free` nimmt alle.
    }

cross-right = <good>Richtig:</good> { $label } ist { $answer }.
cross-hint = Der { $position }. Buchstabe von { $label } ist <key>{ $letter }</key>.
cross-solved = <good>Gelöst!</good> `cross new` erstellt ein neues Rätsel.
cross-revealed = Das ist die Lösung. `cross new` erstellt ein neues Rätsel.
cross-wrong-word = <bad>Nein:</bad> { $label } ist nicht { $word }.
cross-wrong-accents = <bad>Nein:</bad> Achte auf Umlaute und Akzente. In diesem Rätsel zählen sie.
cross-wrong-length = <bad>Nein:</bad> { $label } hat { $count } Buchstaben, { $word } hat aber { $typed }.
cross-wrong-advice = <quiet>`hint { $label }` deckt einen Buchstaben auf.</quiet>
