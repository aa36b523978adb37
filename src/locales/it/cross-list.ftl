### La lettura di una lista di parole e definizioni.

cross-list-loaded =
    { $count ->
        [one] Caricata { $count } parola con la sua definizione:
       *[other] Caricate { $count } parole con le definizioni. La lista comincia così:
    }
cross-list-next = Prova `cross new` o `cross new style=free`. `cross list` mostra tutte le voci.
cross-list-count =
    { $count ->
        [one] { $count } risposta
       *[other] { $count } risposte diverse
    }
cross-list-word-column = Le parole sono prese dalla { $column }.
cross-list-clue-column = Le definizioni sono prese dalla { $column }. Per scegliere altre colonne, aggiungi `word=` e `clue=` a `cross load`.
cross-list-column = colonna { $number }
cross-list-headed-column = colonna { $number } ({ $heading })
cross-list-shortened =
    { $count ->
        [one] Note e sinonimi vengono tolti: { $word } diventa { $answer }.
       *[other] Da { $count } parole vengono tolti note e sinonimi: per esempio, { $word } diventa { $answer }.
    }
cross-list-articles-kept = Molte parole hanno un articolo, che entra nella griglia; `cross load` con `articles=drop` lo mostra invece accanto alla definizione.

cross-list-skipped-no-clue = la voce { $word } viene saltata, perché non ha una definizione
cross-list-skipped-unclear = la voce { $word } viene saltata, perché può essere una risposta o più di una; aggiungi `alternatives=first` per leggere solo la prima parte, oppure `alternatives=join` per leggere tutte le parti come una sola risposta
cross-list-skipped-too-wide = la riga { $line } viene saltata, perché ha più celle delle altre; metti tra virgolette il testo che contiene il separatore
cross-list-skipped-no-word = la riga { $line } viene saltata, perché manca la parola
cross-list-skipped-too-long = la voce { $word } viene saltata, perché una parola può avere al massimo { $limit } lettere
cross-list-skipped-no-letters = la voce { $word } viene saltata, perché non contiene lettere
cross-list-skipped-character = la voce { $word } viene saltata, perché il carattere { $character } non può stare in una griglia
cross-list-clue-has-answer = la definizione di { $word } contiene già la risposta

cross-list-no-clues = non è stata trovata nessuna parola con la sua definizione
cross-list-no-clues-fix = scrivi righe come `GATTO|Fa le fusa`, oppure indica il separatore, come in `separator=space`
cross-list-unclear-fix = aggiungi `alternatives=first` per leggere solo la prima parte, oppure `alternatives=join` per leggere tutte le parti come una sola risposta
cross-list-same-column = parole e definizioni non possono stare nella stessa colonna
cross-list-same-column-fix = indica con `word=` e `clue=` due colonne diverse
cross-list-several-clues = più colonne potrebbero contenere le definizioni
cross-list-several-clues-fix = scrivi { $command } con { $choices }; per le parole si usa { $word }
