### La lettura di una lista di parole e definizioni.

cross-list-loaded =
    { $count ->
        [one] Caricata { $count } parola con la sua definizione:
       *[other] Caricate { $count } parole con le definizioni. La lista comincia così:
    }
cross-list-next = Prova `cross new` oppure `cross new style=free`.
cross-list-word-column = Le parole sono prese dalla { $column }.
cross-list-clue-column = Le definizioni sono prese dalla { $column }. Per scegliere altre colonne, aggiungi `word=` e `clue=` a `cross load`.
cross-list-column = colonna { $number }
cross-list-headed-column = colonna { $number } ({ $heading })
cross-list-shortened =
    { $count ->
        [one] Note e sinonimi vengono tolti: { $word } diventa { $answer }.
       *[other] Da { $count } parole vengono tolti note e sinonimi: per esempio, { $word } diventa { $answer }.
    }

cross-list-skipped-header = la riga { $line } viene saltata, perché sembra un'intestazione
cross-list-skipped-heading = la riga { $line } viene saltata, perché sembra un titolo o un commento
cross-list-skipped-no-clue = la voce { $word } viene saltata, perché non ha una definizione
cross-list-skipped-too-long = la voce { $word } viene saltata, perché una parola può avere al massimo { $limit } lettere
cross-list-skipped-no-letters = la voce { $word } viene saltata, perché non contiene lettere
cross-list-skipped-character = la voce { $word } viene saltata, perché il carattere { $character } non può stare in una griglia
cross-list-clue-has-answer = la definizione di { $word } contiene già la risposta
cross-list-clues-may-come-first = forse le definizioni vengono prima delle parole; in tal caso aggiungi `word=2` a `cross load`

cross-list-no-clues = non è stata trovata nessuna parola con la sua definizione
cross-list-no-clues-fix = scrivi righe come `GATTO|Fa le fusa`, oppure indica il separatore con `separator=`
cross-list-no-such-column = la colonna { $column } non esiste
cross-list-choose-column-fix = scrivi un numero da 1 a { $count }; oppure, se la prima riga è un'intestazione, scrivi { $choices }
cross-list-same-column = parole e definizioni non possono stare nella stessa colonna
cross-list-same-column-fix = indica con `word=` e `clue=` due colonne diverse
cross-list-row-too-wide = questa riga ha più celle dell'intestazione
cross-list-row-too-wide-fix = metti tra virgolette le definizioni che contengono il separatore
