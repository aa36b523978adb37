### Palabras y formas comunes a todo el programa.

common-language-name = Español

common-digit-group-separator = .
common-decimal-mark = ,
common-list-and = { $items } y { $last }
common-list-or = { $items } o { $last }
common-list-more = { $items } y { $count } más
common-quoted = «{ $text }»

common-error-label = <bad>error:</bad>
common-fix-label = <good>consejo:</good>
common-warning-label = <warning>aviso:</warning>
common-more-warnings =
    { $count ->
        [one] hay { $count } aviso más de este tipo que no se muestra
       *[other] hay { $count } avisos más de este tipo que no se muestran
    }
common-did-you-mean = ¿querías decir { $meant }?
common-technical-error = ocurrió un error inesperado: { $error }
common-interrupted = el comando se interrumpió
common-game-over = la partida ya terminó
common-game-over-fix = empieza otra con `{ $game } new`, o vuelve atrás con `undo`
common-invalid-saved-field = el campo `{ $field }` tiene un valor imposible

common-wrote-file = Se guardó { $file }.
