### Le pagine di `help`.

help-group-play = Giocare
help-group-teach = Insegnare
help-group-explore = Esplorare
help-purpose-game =
    { $game ->
        [who] Indovina chi: fai le tue domande con `ask`.
        [chain] Catena di parole: di' una parola con `say`.
        [room] Fuga dalla stanza: raggiungi l'uscita con `move`.
        [cross] Cruciverba: rispondi con `answer`.
       *[hop] Texthopsen: una gara attraverso un testo.
    }
help-purpose-hint = Dà un suggerimento. `solve` mostra la soluzione.
help-purpose-play = Gioca a una stanza o a un cruciverba con i tasti.
help-purpose-undo = Annulla l'ultima mossa.
help-purpose-demo = Elenca le lezioni per una classe.
help-purpose-test = Testa un programma o corregge quelli di una classe.
help-purpose-picture = Disegna il gioco per diapositive e dispense.
help-purpose-record = Salva ciò che hai digitato come script o dispensa.
help-purpose-load = Carica parole, tabelle, mappe o testi tuoi.
help-purpose-save = Salva tutti i giochi per un altro giorno.
help-purpose-statements = Scrivi programmi e bot, come in Python.
help-purpose-trials = Ripete un gioco e mostra le statistiche.
help-purpose-lang = English, Deutsch, español, italiano, русский.
help-overview = `help room` dà le regole di un gioco, e `help ask` spiega un comando. `help commands` elenca tutti i comandi.
help-game-next = Finché il prompt mostra questo gioco, puoi ometterne il nome davanti a { $verbs }. `help { $game } new` spiega un comando, `demo { $game }` presenta una lezione.
help-example-label = Prova:
help-unknown-topic = la guida non ha una pagina su { $topic }
help-range = Va da { $least } a { $most }.
help-default = Il valore predefinito è { $default }.

help-original-wording = I giochi stampano i messaggi degli esercizi originali. Tutto il resto rimane nell'ultima lingua che hai scelto.

help-expression = Un'espressione. Può contenere numeri, "testi", `true`, `false`, `null`, `+ - * / %`, `== != < <= > >=`, `in`, `and`, `or`, `not`, `x[0]`, `x.campo`, liste come `[1, 2]` e `[x * 2 for x in xs if x > 0]`, le tue funzioni e `len min max sorted sum abs round range lower upper random choice characters`. Un nome indica una variabile, oppure un campo dell'ultima risposta come lo mostra `--json`.
help-values = Parole, numeri, un intervallo come `1..10`, un modello di nomi di file come `testi/*.txt` o una lista come `range(3)` o `turn.words`.
help-body = Comandi o istruzioni: sulla stessa riga separati da `;`, oppure nelle righe indentate che seguono. `$NAME` inserisce un valore in un comando.

help-parameter-encoding = La codifica del file. Indicala se le lettere vengono lette male.
help-parameter-force = Sostituisce il file se esiste già.
help-parameter-all = Mostra tutto, anche se non sta nello schermo.
