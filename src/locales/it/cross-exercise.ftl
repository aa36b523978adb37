### La correzione dei programmi che generano cruciverba.

cross-exercise-check-ordinary = Crea un cruciverba da una lista comune
cross-exercise-check-across = Ha una sola parola orizzontale di almeno 8 lettere
cross-exercise-check-neighbours = Non incrocia due lettere consecutive
cross-exercise-check-uncrossed = Non lascia tre lettere di seguito senza incroci
cross-exercise-check-listed = Usa solo parole della lista
cross-exercise-check-whole-list = Crea un cruciverba dalla lista intera
cross-exercise-check-accents = Distingue Á da A e Ñ da N
cross-exercise-check-few-words = Non ripete parole quando la lista è corta
cross-exercise-check-repeated-lines = Non ripete parole quando la lista ha doppioni
cross-exercise-check-clues = Stampa la definizione di ogni parola
cross-exercise-check-variety = Crea ogni volta un cruciverba diverso
cross-exercise-check-hidden = Senza -s nasconde la soluzione

cross-exercise-slip-no-grid = Manca la griglia risolta
cross-exercise-no-grid = Nell'output non c'è una griglia di lettere. Con l'opzione -s il programma deve stampare la soluzione.
cross-exercise-slip-stray-letter = Stampa una lettera fuori dalle parole
cross-exercise-stray-letter = La lettera { $letter } non appartiene né alla parola { $word } né a una che la incrocia. Il cruciverba ha una sola parola orizzontale, incrociata dalle verticali (regola 1).
cross-exercise-slip-short-across = La parola orizzontale è troppo corta
cross-exercise-short-across = La parola orizzontale { $word } è troppo corta: la sua lunghezza è { $count }, ma deve essere almeno { $least } (regola 1).
cross-exercise-slip-crosses-neighbours = Incrocia due lettere consecutive
cross-exercise-crosses-neighbours = Le lettere consecutive { $letters } di { $word } sono incrociate entrambe. Non si possono incrociare due lettere di seguito (regola 2).
cross-exercise-slip-three-uncrossed = Lascia tre lettere senza incroci
cross-exercise-three-uncrossed = Nessuna delle lettere consecutive { $letters } di { $word } è incrociata. Di tre lettere di seguito ne va incrociata una, anche all'inizio e alla fine della parola (regola 3).
cross-exercise-slip-repeats-word = Usa due volte una parola
cross-exercise-repeats-word = { $word } compare due volte nel cruciverba. Le parole devono essere tutte diverse (regola 4).
cross-exercise-slip-ignores-accents = Ignora gli accenti
cross-exercise-ignores-accents = Nella griglia c'è { $word }, ma nella lista c'è { $listed }. Una lettera accentata è una lettera diversa.
cross-exercise-slip-word-not-in-list = Usa una parola che non è nella lista
cross-exercise-word-not-in-list = Nella griglia c'è { $word }, che non è nella lista delle parole.
cross-exercise-slip-missing-clue = Tralascia una definizione
cross-exercise-missing-clue = Nell'output manca la definizione di { $word }.
cross-exercise-slip-same-puzzle = Crea sempre lo stesso cruciverba
cross-exercise-same-puzzle = Ogni esecuzione ha dato lo stesso cruciverba. Le parole vanno scelte a caso.
cross-exercise-slip-shows-solution = Mostra la soluzione senza -s
cross-exercise-shows-solution = Il programma stampa la soluzione anche se è stato avviato senza l'opzione -s.
cross-exercise-slip-no-puzzle = Senza -s non stampa nulla
cross-exercise-no-puzzle = Senza l'opzione -s il programma non stampa nulla. Deve stampare la griglia vuota e le definizioni.

cross-exercise-error-no-puzzle = con la lista caricata non si forma un cruciverba che rispetti le quattro regole
cross-exercise-error-no-puzzle-fix = carica una lista più lunga, oppure togli `current`
