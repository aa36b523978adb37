### La correzione dei programmi che generano cruciverba.

cross-marking-check-ordinary = Rispetta le quattro regole
cross-marking-check-accents = Distingue Á da A e Ñ da N
cross-marking-check-few-words = Non ripete parole quando la lista è corta
cross-marking-check-repeated-lines = Non ripete parole quando la lista ha doppioni
cross-marking-check-clues = Stampa la definizione di ogni parola
cross-marking-check-variety = Crea ogni volta un cruciverba diverso
cross-marking-check-hidden = Senza -s nasconde la soluzione

cross-marking-no-grid = Manca la griglia risolta
cross-marking-no-grid-why = Nell'output non c'è una griglia di lettere. Con l'opzione -s il programma deve stampare la soluzione.
cross-marking-stray-letter = Stampa una lettera fuori dalle parole
cross-marking-stray-letter-why = La lettera { $letter } non appartiene né alla parola { $word } né a una che la incrocia. Il cruciverba ha una sola parola orizzontale, incrociata dalle verticali (regola 1).
cross-marking-short-across = La parola orizzontale è troppo corta
cross-marking-short-across-why = La parola orizzontale { $word } è troppo corta: la sua lunghezza è { $count }, ma deve essere almeno { $least } (regola 1).
cross-marking-crosses-neighbours = Incrocia due lettere consecutive
cross-marking-crosses-neighbours-why = Le lettere consecutive { $letters } di { $word } sono incrociate entrambe. Non si possono incrociare due lettere di seguito (regola 2).
cross-marking-three-uncrossed = Lascia tre lettere senza incroci
cross-marking-three-uncrossed-why = Nessuna delle lettere consecutive { $letters } di { $word } è incrociata. Di tre lettere di seguito ne va incrociata una, anche all'inizio e alla fine della parola (regola 3).
cross-marking-repeats-word = Usa due volte una parola
cross-marking-repeats-word-why = { $word } compare due volte nel cruciverba. Le parole devono essere tutte diverse (regola 4).
cross-marking-ignores-accents = Ignora gli accenti
cross-marking-ignores-accents-why = Nella griglia c'è { $word }, ma nella lista c'è { $listed }. Una lettera accentata è una lettera diversa.
cross-marking-word-not-in-list = Usa una parola che non è nella lista
cross-marking-word-not-in-list-why = Nella griglia c'è { $word }, che non è nella lista delle parole.
cross-marking-missing-clue = Tralascia una definizione
cross-marking-missing-clue-why = Nell'output manca la definizione di { $word }.
cross-marking-same-puzzle = Crea sempre lo stesso cruciverba
cross-marking-same-puzzle-why = Ogni esecuzione ha dato lo stesso cruciverba. Le parole vanno scelte a caso.
cross-marking-shows-solution = Mostra la soluzione senza -s
cross-marking-shows-solution-why = Il programma stampa la soluzione anche se è stato avviato senza l'opzione -s.
cross-marking-no-puzzle = Senza -s non stampa nulla
cross-marking-no-puzzle-why = Senza l'opzione -s il programma non stampa nulla. Deve stampare la griglia vuota e le definizioni.
