### La guida delle istruzioni e dei comandi della sessione.

session-help-load = Riconosce il contenuto di un file e lo passa al gioco giusto.
session-help-save = Salva tutta la sessione. Per riaprirla usa `load`.
session-help-run = Esegue uno script.
session-help-record = Scrive i comandi dati finora in uno script o in una dispensa.
    .file = Usa l'estensione .ludo per uno script, o .md per una dispensa, che contiene anche l'output.
session-help-undo = Annulla l'ultima modifica, con le sue estrazioni casuali.
session-help-redo = Ripristina ciò che `undo` ha annullato.
session-help-seed = Mostra o imposta il seme dei numeri casuali.
    .seed = Con lo stesso seme e gli stessi comandi ottieni sempre le stesse partite.
session-help-lang = Mostra o imposta la lingua.
    .language = La lingua delle risposte, della guida, delle lezioni e dei file esportati.
session-help-help = Spiega un gioco o un comando.
    .topic = Un gioco, un comando, oppure `commands` per l'elenco di tutti i comandi.
    .command = La seconda parola di un comando.
session-help-quit = Esce dal programma.
session-help-exit = Equivale a `quit`.

session-help-let = Assegna un valore a una variabile.
session-help-print = Mostra dei valori.
session-help-assert = Dà errore se la condizione è falsa.
session-help-if = Esegue il corpo se la condizione è vera.
session-help-while = Ripete il corpo finché la condizione resta vera.
session-help-repeat = Esegue il corpo N volte.
session-help-for = Esegue il corpo una volta per ogni valore.
session-help-trials = Esegue il corpo molte volte, sempre con un nuovo seme, e mostra le statistiche.
    .times = Quante prove fare per ogni valore. I risultati di una prova sono le variabili assegnate nel corpo o, se non ce ne sono, i campi dell'ultima risposta.
    .out = Scrive una riga per ogni prova (.csv o .xlsx), oppure disegna un grafico per ogni risultato (.svg).

session-help-elif = Dopo un `if` con un blocco: esegue il corpo se questa è la prima condizione vera.
session-help-else = Dopo un `if` con un blocco: esegue il corpo se nessuna condizione è vera.
session-help-break = Esce dal ciclo più interno.
session-help-continue = Passa all'iterazione successiva del ciclo più interno.
session-help-quiet = Esegue il corpo e mostra solo ciò che stampa `print`.
session-help-def = Definisce una funzione. I parametri e le variabili che assegna sono locali. Una funzione con un parametro può giocare come bot.
session-help-return = Termina la funzione e restituisce un valore.
