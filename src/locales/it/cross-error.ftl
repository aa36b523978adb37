### Errori e avvisi del Cruciverba.

cross-error-comb-words = il numero di parole si può scegliere solo in uno schema libero
cross-error-comb-words-fix = aggiungi `style=free`
cross-error-no-long-word =
    { $count ->
        [one] per uno schema a pettine serve una parola di almeno { $count } lettera, ma la lista non ne ha
       *[other] per uno schema a pettine serve una parola di almeno { $count } lettere, ma la lista non ne ha
    }
cross-error-no-long-word-fix = aggiungi una parola più lunga, oppure usa `cross new style=free`
cross-error-no-comb = con questa lista non si forma uno schema a pettine: sono troppo poche le parole che possono incrociare { $words } ogni due o tre lettere
cross-error-no-comb-fix = aggiungi parole che abbiano lettere in comune con quelle lunghe, oppure usa `cross new style=free`
cross-error-short-words = nessuna parola della lista ha almeno due lettere
cross-error-short-words-fix = carica una lista con parole più lunghe

cross-error-short-list =
    { $count ->
        [one] la lista ha solo { $count } parola
       *[other] la lista ha solo { $count } parole
    }
cross-error-left-out-short =
    { $count ->
        [one] { $words } resta fuori, perché occupa una sola casella
       *[other] { $words } restano fuori, perché occupano una sola casella
    }
cross-error-left-out-unshared =
    { $count ->
        [one] { $words } resta fuori, perché non ha lettere in comune con la griglia
       *[other] { $words } restano fuori, perché non hanno lettere in comune con la griglia
    }
cross-error-left-out-no-room =
    { $count ->
        [one] { $words } resta fuori, perché in ogni incrocio possibile toccherebbe un'altra parola
       *[other] { $words } restano fuori, perché in ogni incrocio possibile toccherebbero un'altra parola
    }
cross-error-right-to-left = un file { $ending } non può contenere un cruciverba che si legge da destra a sinistra

cross-error-no-puzzle = non c'è ancora un cruciverba
cross-error-no-puzzle-fix = creane uno con `cross new`
cross-error-unknown-label = nessuna parola ha l'etichetta { $label }
cross-error-unknown-label-fix = le etichette sono { $labels }
cross-error-two-words = questo numero indica sia una parola orizzontale sia una verticale
cross-error-two-words-fix = scrivi { $labels }
cross-error-nothing-hidden = non ci sono più lettere da svelare
cross-error-nothing-hidden-fix = `cross show` elenca le definizioni da risolvere, `cross new` crea un nuovo cruciverba

cross-error-ending = l'estensione di questo file non corrisponde a nessun formato disponibile
cross-error-ending-fix = usa l'estensione { $endings }
cross-error-versions-format = un file { $ending } può contenere una sola versione del cruciverba
cross-error-versions-format-fix = esporta in .pdf o .svg, oppure togli `versions=`
cross-error-few-versions =
    { $count ->
        [one] con queste parole è stato trovato solo { $count } schema
       *[other] con queste parole sono stati trovati solo { $count } schemi diversi
    }
cross-error-few-versions-fix = scrivi `versions={ $count }`, oppure crea un cruciverba con più parole
cross-error-long-title = il titolo è troppo lungo per stare in cima alla pagina
cross-error-long-title-fix = scrivi un titolo più corto
cross-error-format-fix = prova a esportare in { $ending }
cross-error-puz-letter = { $place } contiene { $letter }, ma la griglia di un file .puz ammette solo le lettere dell'Europa occidentale
cross-error-puz-mixture = la griglia contiene { $accented } e { $place } contiene { $letter }, ma un file .puz non ammette le due cose insieme
cross-error-puz-size = la griglia è di { $width } per { $height } caselle, ma in un file .puz un lato ne ha al massimo 255

cross-error-place-title = il titolo
cross-error-place-clue = la definizione { $entry }
cross-error-place-answer = la parola { $entry }
