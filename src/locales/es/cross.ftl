### Respuestas de Crucigramas.

cross-no-puzzle = Todavía no hay ningún crucigrama. Crea uno con `cross new`.
cross-wrote-versions = Se guardó { $file } con las versiones { $letters }. Las soluciones están en las últimas páginas.

cross-across = Horizontales
cross-down = Verticales
cross-solution = Solución
cross-clue-place = en { $row },{ $column }
cross-more-clues = Hay { $count } más: `cross show { $label }`
cross-how-to-play =
    { $label ->
        [H] Juega con `answer { $label } PALABRA` y `hint`, o imprímelo: `cross export hoja.pdf`.
       *[other]
            Juega con `answer { $label } PALABRA` y `hint`, o imprímelo: `cross export hoja.pdf`.
            La a después del número significa horizontal (across), y la d, vertical (down).
    }
cross-comb-uses-few =
    { $count ->
        [one] El crucigrama lleva { $used } de { $count } palabra. Con `cross new style=free` entran todas.
       *[other] Solo entraron { $used } de las { $count } palabras. `cross new style=free` las usa todas.
    }

cross-right = <good>Correcto:</good> la palabra { $label } es { $answer }.
cross-hint = La letra { $position } de la palabra { $label } es <key>{ $letter }</key>.
cross-solved = <good>¡Resuelto!</good> Crea otro crucigrama con `cross new`.
cross-revealed = Esta es la solución. Crea otro crucigrama con `cross new`.
cross-wrong-word = <bad>No:</bad> la palabra { $label } no es { $word }.
cross-wrong-accents = <bad>No:</bad> revisa las tildes, que en este crucigrama cuentan.
cross-wrong-length =
    { $count ->
        [one] <bad>No:</bad> la palabra { $label } tiene { $count } letra, y { $word } tiene { $typed }.
       *[other] <bad>No:</bad> la palabra { $label } tiene { $count } letras, y { $word } tiene { $typed }.
    }
cross-wrong-advice = <quiet>`hint { $label }` descubre una letra.</quiet>
