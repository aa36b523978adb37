### La guida di Indovina chi.

who-help-game = Indovina chi
    .invitation = ask Barba=SI
    .rules =
        Una tabella elenca i personaggi e le loro caratteristiche. Dopo ogni domanda restano i personaggi che corrispondono a quella domanda e a tutte le precedenti. Vinci se alla fine ne resta uno solo. Se non ne resta nessuno o ne resta più di uno, perdi.

        Maiuscole, accenti e spazi non contano. Per una caratteristica sì/no vanno bene SI, yes, true, 1 e parole simili. I gemelli sono personaggi che nessuna domanda distingue, come Alex e Max nella tabella inclusa.

        Con `who new secret` cerchi il personaggio del bot. Con `who new think` è il bot a cercare il tuo. Con `who new duel` ognuno cerca quello dell'altro, a turno. Chi dice il nome sbagliato perde.

who-help-new = Inizia una partita.
    .mode = Il tipo di partita.
    .mode-filter = L'esercizio originale: la risposta a ogni domanda è sì.
    .mode-secret = Cerchi il personaggio segreto del bot.
    .mode-think = Il bot cerca il tuo personaggio segreto.
    .mode-duel = Cerchi a turno con il bot.
    .table = Usa una tabella inclusa. Se manca, resta quella in uso.
    .table-it = La tabella dell'esercizio originale, in italiano.
    .table-en = La stessa tabella in inglese.
    .table-es = La stessa tabella in spagnolo.
    .table-de = La stessa tabella in tedesco.
    .table-ru = La stessa tabella in russo.
    .bot = Il tuo avversario in un duello: `random`, `greedy`, `perfect` o una tua funzione, come in `who match`. Il valore predefinito è `perfect`.
who-help-load = Legge una tabella di personaggi.
    .name = L'intestazione o il numero della colonna dei nomi. Se manca, la colonna viene dedotta dal file.
who-help-show = Mostra i personaggi rimasti.
who-help-ask = Fa una domanda.
    .question = Caratteristica=Valore, Caratteristica!=Valore, Caratteristica>Numero, Caratteristica<Numero, oppure il solo nome di una caratteristica sì/no.
who-help-questions = Gioca le domande di un file e dà l'esito.
who-help-guess = Prova a indovinare il personaggio del bot. La partita finisce.
    .character = Il nome del personaggio.
who-help-yes = Risponde di sì al bot.
who-help-si = Equivale a `yes`.
who-help-no = Risponde di no al bot.
who-help-end = Dà subito l'esito, oppure abbandona la partita contro il bot.
who-help-hint = Mostra qual è ora la domanda migliore, e perché.
who-help-tree = Disegna la strategia migliore per i personaggi rimasti.
who-help-solve = Equivale a `who tree`.
who-help-tree-file = Disegna l'albero in questo file.
who-help-isolate = Trova il minor numero di domande che isolano un personaggio.
    .character = Il nome del personaggio.
    .out = Scrive le domande in un file da giocare con `questions`.
who-help-odds = Risolve il duello e mostra quante volte vince chi comincia.
who-help-match = Fa giocare un duello a due bot.
    .first = Il bot che comincia. `random` fa una domanda qualsiasi che divide i suoi personaggi, `greedy` la più equilibrata, e `perfect` gioca per la massima probabilità di vincere. Una tua funzione riceve un turno con `remaining`, `questions` e `opponent`, e restituisce una domanda o un nome.
    .second = L'altro bot.
who-help-set = Cambia un valore di un personaggio e inizia una nuova partita.
    .change = Il nome del personaggio, poi la caratteristica con il nuovo valore.
who-help-add = Aggiunge un personaggio e inizia una nuova partita.
    .addition = Il nome del nuovo personaggio e poi il personaggio da cui copiare i valori.
who-help-remove = Toglie un personaggio e inizia una nuova partita.
    .character = Il nome del personaggio.
