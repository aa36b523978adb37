### La correzione dei programmi per la Catena di parole.

chain-exercise-check-opening = Apre con una parola della categoria scelta
chain-exercise-check-random-opening = Apre con una parola a caso
chain-exercise-check-right-words = Accetta le parole giuste
chain-exercise-check-unknown-words = Rifiuta le parole fuori categoria
chain-exercise-check-wrong-letters = Rifiuta le parole con l'iniziale sbagliata
chain-exercise-check-used-words = Rifiuta le parole già usate
chain-exercise-check-bot-words = Risponde con parole valide e non ancora usate
chain-exercise-check-ending = Chiude la partita quando le parole finiscono

chain-exercise-slip-no-opening = Il bot non dice la prima parola
chain-exercise-slip-no-list = La lista di parole del programma non è stata trovata
chain-exercise-slip-no-typed-words = Mancano le parole digitate
chain-exercise-slip-theme-ignored = Ignora la categoria scelta
chain-exercise-slip-fixed-opening = La prima parola non è casuale
chain-exercise-slip-refuses-right-word = Rifiuta una parola giusta
chain-exercise-slip-accepts-unknown-word = Accetta una parola fuori categoria
chain-exercise-slip-accepts-wrong-letter = Accetta un'iniziale sbagliata
chain-exercise-slip-accepts-used-word = Accetta una parola già usata
chain-exercise-slip-listed-twice = Accetta due volte un doppione della lista
chain-exercise-slip-bot-unknown-word = Il bot dice una parola fuori categoria
chain-exercise-slip-bot-wrong-letter = Il bot sbaglia l'iniziale
chain-exercise-slip-bot-repeats = Il bot ripete una parola
chain-exercise-slip-bot-gives-up = Il bot si arrende troppo presto
chain-exercise-slip-game-ends-early = La partita finisce troppo presto
chain-exercise-slip-game-goes-on = Il bot ha perso ma la partita continua
chain-exercise-slip-wrong-winner = Il risultato manca o è sbagliato

chain-exercise-no-opening = Non è stata trovata la prima parola del bot. Il bot deve aprire la partita o rispondere alla prima parola del giocatore, con una parola della lista del programma. Se il programma costruisce la lista in modo insolito, aggiungi `case=DIR`, una cartella con quella lista in words.txt.
chain-exercise-no-own-list = La lista di parole del programma non è stata trovata né nel codice sorgente né nei file che apre, quindi le sue partite non si possono valutare. Aggiungi `case=DIR`, una cartella con quella lista in words.txt.
chain-exercise-no-opening-in-transcript = Non si trova la prima parola del bot. Se il programma usa liste proprie, aggiungi `case=DIR`, cioè una cartella con quelle liste nel file words.txt.
chain-exercise-no-typed-words = Dopo la prima parola del bot non ce n'è nessuna del giocatore. La trascrizione deve contenere anche ciò che è stato digitato.
chain-exercise-opening-of-other-theme = Il bot apre con { $word }, che non è nella categoria scelta.
chain-exercise-same-theme = Le categorie { $first } e { $second } usano la stessa lista: il bot ha aperto con { $first_word } e con { $second_word }.
chain-exercise-fixed-opening = Il bot ha aperto con { $word } in ogni esecuzione, anche a distanza di qualche secondo. La prima parola va scelta a caso.
chain-exercise-refuses-right-word = Il programma rifiuta la parola { $word }, che però è nella categoria, ha l'iniziale giusta e non è stata usata.
chain-exercise-no-comma = Nel codice sorgente manca la virgola prima di questa parola.
chain-exercise-accepts-unknown = Il programma accetta la parola { $word }, che non è nella categoria.
chain-exercise-accepts-used = Il programma accetta la parola { $word }, che è già stata usata.
chain-exercise-listed-twice = La lista contiene questa parola due volte, ma la si può dire comunque una volta sola.
chain-exercise-accepts-letter = Il programma accetta la parola { $word }, che non comincia per { $letter }.
chain-exercise-bot-unknown = Il bot dice { $word }, che non è nella categoria.
chain-exercise-bot-repeats = Il bot dice { $word }, una parola già usata.
chain-exercise-bot-letter = Il bot dice { $word }, che non comincia per { $letter }.
chain-exercise-no-answer = Il bot dovrebbe dire una parola della categoria, non ancora usata, che comincia per { $letter }, o arrendersi se non ce ne sono. Il programma stampa { $text }.
chain-exercise-bot-gives-up = Il bot non risponde, ma potrebbe dire { $word }.
chain-exercise-ends-early = Il programma chiude la partita, ma il giocatore potrebbe ancora dire { $word }.
chain-exercise-no-result = Le parole con { $letter } sono finite, quindi il programma dovrebbe dire che il bot ha perso. Invece non stampa nulla.
chain-exercise-goes-on = Le parole con { $letter } sono finite, quindi il bot ha perso. Il programma invece chiede un'altra parola.
chain-exercise-player-has-won = Le parole con { $letter } sono finite, quindi il giocatore ha vinto. Il programma stampa { $text }.
chain-exercise-bot-has-won = Il bot ha appena detto una parola, quindi non ha perso. Il programma stampa { $text }.
chain-exercise-words-so-far = Le parole dette finora: { $words }.
chain-exercise-original-lists = Il programma è stato valutato con le liste dell'esercizio originale.
chain-exercise-list-used = Il programma è stato valutato con la lista in { $file } che comincia con { $first } (numero di parole: { $count }).

chain-exercise-no-list = non è stata trovata nessuna lista di parole
chain-exercise-no-list-fix = scrivi almeno { $count } parole per ogni categoria, una per riga o separate da virgole
