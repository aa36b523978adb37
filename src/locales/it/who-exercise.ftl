### La correzione dei programmi per Indovina chi.

who-exercise-check-example = Non fa altri errori nell'esempio dell'esercizio
who-exercise-check-roster = Elenca all'inizio tutti i personaggi
who-exercise-check-lists = Dopo ogni domanda elenca chi soddisfa tutte le domande fatte finora
who-exercise-check-ordinary = Gioca una partita con domande a caso
who-exercise-check-one-left = Dà la vittoria se resta un solo personaggio
who-exercise-check-several-left = Dà la sconfitta se restano più personaggi
who-exercise-check-one-then-nobody = Dà la sconfitta se non resta nessuno
who-exercise-check-last-column = Legge l'ultima colonna, che finisce con un a capo
who-exercise-check-one-left-early = Prosegue se ne resta uno prima della fine
who-exercise-check-nobody-left-early = Lascia vuoto l'elenco quando non resta più nessuno
who-exercise-check-every-attribute = Gestisce una domanda su ogni caratteristica
who-exercise-check-no = Gestisce le domande con il valore NO

who-exercise-slip-no-names = Mancano i nomi
who-exercise-no-names = Nell'output non c'è il nome di nessun personaggio.
who-exercise-slip-wrong-roster = Elenco iniziale sbagliato
who-exercise-wrong-roster = L'output deve cominciare con l'elenco di tutti i personaggi.
who-exercise-slip-wrong-list = Elenco sbagliato dopo una domanda
who-exercise-wrong-list = L'elenco dopo la domanda { $number } ({ $attribute }) è sbagliato.
who-exercise-names-missing =
    { $count ->
        [one] Manca { $names }.
       *[other] Mancano { $names }.
    }
who-exercise-names-extra =
    { $count ->
        [one] Compare { $names }, che era da escludere.
       *[other] Compaiono { $names }, che erano da escludere.
    }
who-exercise-extra-names-why = Dopo l'elenco dell'ultima domanda, nell'output ci sono altri nomi: { $names }.
who-exercise-slip-missing-list = Si ferma troppo presto
who-exercise-missing-list = Manca l'elenco dopo la domanda { $number } ({ $attribute }). Dovrebbe contenere { $names }.

who-exercise-nobody-left = Alla fine non resta nessuno, quindi il giocatore perde.
who-exercise-one-left = Alla fine resta solo { $name }, quindi il giocatore vince.
who-exercise-several-left =
    { $count ->
        [one] Alla fine resta { $count } personaggio, quindi il giocatore perde.
       *[other] Alla fine restano { $count } personaggi, quindi il giocatore perde.
    }
who-exercise-slip-wrong-verdict = Esito sbagliato
who-exercise-says-won = Il programma dice che il giocatore ha vinto.
who-exercise-says-lost = Il programma dice che il giocatore ha perso.
who-exercise-slip-no-verdict = Manca l'esito
who-exercise-no-verdict = Il programma non lo dice.
who-exercise-slip-early-verdict = Dà l'esito troppo presto
who-exercise-early-verdict = Il programma annuncia la vittoria prima dell'ultima domanda, ma alla fine la partita è persa.

who-exercise-line-missing = L'output finisce dove l'esercizio originale stampa { $expected }.
who-exercise-line-extra = Dopo l'esito non dovrebbe esserci altro, ma l'output continua con { $found }.

who-exercise-slip-nobody-left-wins = Dà la vittoria se non resta nessuno
    .advice = Il giocatore vince soltanto se resta un solo personaggio.
who-exercise-slip-several-left-win = Dà la vittoria se restano più personaggi
    .advice = Il giocatore vince soltanto se resta un solo personaggio.
who-exercise-slip-forgets-earlier-questions = Dimentica le domande precedenti
    .advice = Sembra che il programma filtri ogni volta tutti i personaggi. Ogni domanda deve filtrare solo quelli rimasti.
who-exercise-slip-keeps-list-if-empty = Ignora una domanda che esclude tutti
    .advice = Sembra che il programma tenga la lista precedente quando nessuno corrisponde alla domanda. In quel caso non deve restare nessuno.
who-exercise-slip-stops-at-one = Si ferma quando resta un personaggio
    .advice = Sembra che il programma si fermi quando resta un solo personaggio. L'esito va dato solo dopo l'ultima domanda.
who-exercise-slip-skips-last-question = Salta l'ultima domanda
    .advice = Sembra che il programma salti l'ultima riga del file delle domande.
who-exercise-slip-skips-first-question = Salta la prima domanda
    .advice = Sembra che il programma salti la prima riga del file delle domande. Quel file non ha intestazione.
who-exercise-slip-line-break-in-last-column = Lascia l'a capo nell'ultima colonna
    .advice = Nessun valore dell'ultima colonna corrisponde mai. Togli l'a capo in fondo a ogni riga prima di dividerla in campi.
who-exercise-slip-loses-first-character = Salta il primo personaggio
    .advice = Sembra che il programma salti due righe all'inizio della tabella. L'intestazione è solo la prima.
who-exercise-slip-loses-last-character = Salta l'ultimo personaggio
    .advice = Sembra che il programma salti l'ultima riga della tabella.
who-exercise-slip-removes-while-looping = Modifica la lista mentre la scorre
    .advice = Sembra che il programma tolga personaggi dalla lista che sta scorrendo, così il ciclo salta l'elemento successivo. Costruisci una nuova lista.

who-exercise-error-expected = questo file non elenca i personaggi come fa l'esercizio originale
who-exercise-error-expected-fix = metti personaggi.txt e domande.txt nella cartella del caso
