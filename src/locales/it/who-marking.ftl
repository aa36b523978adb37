### La correzione dei programmi per Indovina chi.

who-marking-check-example = Gioca l'esempio dell'esercizio
who-marking-check-one-left = Dà la vittoria se resta un solo personaggio
who-marking-check-several-left = Dà la sconfitta se restano più personaggi
who-marking-check-one-then-nobody = Dà la sconfitta se ne resta uno e poi nessuno
who-marking-check-last-column = Legge l'ultima colonna, che finisce con un a capo
who-marking-check-one-left-early = Prosegue se ne resta uno prima della fine
who-marking-check-nobody-left-early = Dà la sconfitta se non resta nessuno già prima della fine
who-marking-check-every-attribute = Gestisce una domanda su ogni caratteristica
who-marking-check-no = Gestisce le domande con il valore NO

who-marking-no-names = Mancano i nomi
who-marking-no-names-why = Nell'output non c'è il nome di nessun personaggio.
who-marking-wrong-roster = Elenco iniziale sbagliato
who-marking-wrong-roster-why = L'output deve cominciare con l'elenco di tutti i personaggi.
who-marking-wrong-list = Elenco sbagliato dopo una domanda
who-marking-wrong-list-why = L'elenco dopo la domanda { $number } ({ $attribute }) è sbagliato.
who-marking-names-missing =
    { $count ->
        [one] Manca { $names }.
       *[other] Mancano { $names }.
    }
who-marking-names-extra =
    { $count ->
        [one] Compare { $names }, che era da escludere.
       *[other] Compaiono { $names }, che erano da escludere.
    }
who-marking-extra-names-why = Dopo l'elenco dell'ultima domanda, nell'output ci sono altri nomi: { $names }.
who-marking-missing-list = Si ferma troppo presto
who-marking-missing-list-why = Manca l'elenco dopo la domanda { $number } ({ $attribute }). Dovrebbe contenere { $names }.

who-marking-nobody-left = Alla fine non resta nessuno, quindi il giocatore perde.
who-marking-one-left = Alla fine resta solo { $name }, quindi il giocatore vince.
who-marking-several-left =
    { $count ->
        [one] Alla fine resta { $count } personaggio, quindi il giocatore perde.
       *[other] Alla fine restano { $count } personaggi, quindi il giocatore perde.
    }
who-marking-wrong-verdict = Esito sbagliato
who-marking-says-won = Il programma dice che il giocatore ha vinto.
who-marking-says-lost = Il programma dice che il giocatore ha perso.
who-marking-no-verdict = Manca l'esito
who-marking-no-verdict-why = Il programma non lo dice.
who-marking-early-verdict = Dà l'esito troppo presto
who-marking-early-verdict-why = Il programma annuncia la vittoria prima dell'ultima domanda, ma alla fine la partita è persa.

who-marking-line-missing = L'output finisce dove l'esercizio originale stampa { $expected }.
who-marking-line-extra = Dopo l'esito non dovrebbe esserci altro, ma l'output continua con { $found }.

who-marking-nobody-left-wins = Dà la vittoria se non resta nessuno
    .advice = Il giocatore vince soltanto se resta un solo personaggio.
who-marking-several-left-win = Dà la vittoria se restano più personaggi
    .advice = Il giocatore vince soltanto se resta un solo personaggio.
who-marking-forgets-earlier-questions = Dimentica le domande precedenti
    .advice = Sembra che il programma filtri ogni volta tutti i personaggi. Ogni domanda deve filtrare solo quelli rimasti.
who-marking-keeps-list-if-empty = Ignora una domanda che esclude tutti
    .advice = Sembra che il programma tenga la lista precedente quando nessuno corrisponde alla domanda. In quel caso non deve restare nessuno.
who-marking-stops-at-one = Si ferma quando resta un personaggio
    .advice = Sembra che il programma si fermi quando resta un solo personaggio. L'esito va dato solo dopo l'ultima domanda.
who-marking-skips-last-question = Salta l'ultima domanda
    .advice = Sembra che il programma salti l'ultima riga del file delle domande.
who-marking-skips-first-question = Salta la prima domanda
    .advice = Sembra che il programma salti la prima riga del file delle domande. Quel file non ha intestazione.
who-marking-line-break-in-last-column = Lascia l'a capo nell'ultima colonna
    .advice = Nessun valore dell'ultima colonna corrisponde mai. Togli l'a capo in fondo a ogni riga prima di dividerla in campi.
who-marking-loses-first-character = Perde il primo personaggio
    .advice = Sembra che il programma salti due righe all'inizio della tabella. L'intestazione è solo la prima.
who-marking-loses-last-character = Perde l'ultimo personaggio
    .advice = Sembra che il programma salti l'ultima riga della tabella.
who-marking-removes-while-looping = Modifica la lista mentre la scorre
    .advice = Sembra che il programma tolga personaggi dalla lista che sta scorrendo, così il ciclo salta l'elemento successivo. Costruisci una nuova lista.

who-marking-error-expected = questo file non elenca i personaggi come fa l'esercizio originale
who-marking-error-expected-fix = metti personaggi.txt e domande.txt nella cartella del caso
