### Le risposte del Cruciverba.

cross-no-puzzle = Non c'è ancora un cruciverba. Creane uno con `cross new`.
cross-wrote-versions = File salvato: { $file }, con le versioni { $letters }. Le soluzioni sono nelle ultime pagine.

cross-across = Orizzontali
cross-down = Verticali
cross-solution = Soluzione
cross-clue-place = in { $row },{ $column }
cross-more-clues =
    { $count ->
        [one] Ancora { $count }: `cross show { $label }`
       *[other] Altre { $count }: `cross show { $label }`
    }
cross-how-to-play =
    { $label ->
        [H] Gioca con `answer { $label } PAROLA` e `hint`, o stampa: `cross export schema.pdf`.
       *[other]
            Gioca con `answer { $label } PAROLA` e `hint`, o stampa: `cross export schema.pdf`.
            La a dopo il numero sta per orizzontale (across), la d per verticale (down).
    }
cross-comb-uses-few =
    { $count ->
        [one] Parole inserite: { $used } su { $count }.
       *[other] Lo schema contiene { $used } parole su { $count }. `cross new style=free` le usa tutte.
    }

cross-right = <good>Esatto:</good> la parola { $label } è { $answer }.
cross-hint = La lettera { $position } della parola { $label } è <key>{ $letter }</key>.
cross-solved = <good>Risolto!</good> Con `cross new` crei un altro cruciverba.
cross-revealed = Ecco la soluzione. Con `cross new` crei un altro cruciverba.
cross-wrong-word = <bad>No:</bad> la parola { $label } non è { $word }.
cross-wrong-accents = <bad>No:</bad> in questo cruciverba gli accenti contano, quindi controllali.
cross-wrong-length =
    { $count ->
        [one] <bad>No:</bad> la parola { $label } ha { $count } lettera, mentre { $word } ne ha { $typed }.
       *[other] <bad>No:</bad> la parola { $label } ha { $count } lettere, mentre { $word } ne ha { $typed }.
    }
cross-wrong-advice = <quiet>`hint { $label }` svela una lettera.</quiet>
