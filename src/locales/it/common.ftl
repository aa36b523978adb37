### Parole e forme comuni a tutto il programma.

common-language-name = italiano

common-digit-group-separator = .
common-decimal-mark = ,
common-list-and = { $items } e { $last }
common-list-or = { $items } o { $last }
common-list-more =
    { $count ->
        [1] { $items } e un altro
       *[other] { $items } e altri { $count }
    }
common-quoted = «{ $text }»

common-error-label = <bad>errore:</bad>
common-fix-label = <good>consiglio:</good>
common-warning-label = <warning>avviso:</warning>
common-more-warnings =
    { $count ->
        [one] c'è ancora { $count } avviso simile, non mostrato
       *[other] ci sono altri { $count } avvisi simili, non mostrati
    }
common-did-you-mean = forse intendevi { $meant }?
common-technical-error = si è verificato un errore imprevisto: { $error }
common-interrupted = il comando è stato interrotto
common-game-over = la partita è finita
common-game-over-fix = iniziane un'altra con `{ $game } new`, oppure torna indietro con `undo`
common-invalid-saved-field = il campo `{ $field }` ha un valore impossibile

common-wrote-file = File salvato: { $file }.
