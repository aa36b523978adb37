### Le risposte dei comandi della sessione.

session-seed = Il seme è { $seed }.
session-lang = La lingua è l'italiano.
session-lang-original = I giochi stampano i messaggi degli esercizi originali.
session-undone = Comando annullato: `{ $command }`.
session-redone = Comando ripristinato: `{ $command }`.
session-saved = Sessione salvata in { $file }.
session-restored = Sessione ripristinata da { $file }. `show` mostra la partita in corso.
session-assertion-holds = <good>È vero.</good>
session-recorded =
    { $count ->
        [one] Registrato { $count } comando. Per rieseguirlo usa `{ $replay }`.
       *[other] Registrati { $count } comandi. Per rieseguirli usa `{ $replay }`.
    }

session-taken-as-move = questa riga è stata presa per una mossa; forse intendevi il comando { $meant }?
session-recorded-file-replaced = rieseguendo i comandi il risultato potrebbe cambiare, perché { $file } non ha più il contenuto che era stato letto
session-recorded-stdin = rieseguendo i comandi il risultato potrebbe cambiare, perché un testo è arrivato dallo standard input
session-replay-failed =
    { $count ->
        [one] nella riesecuzione è fallito { $count } comando, come si vede nella dispensa
       *[other] nella riesecuzione sono falliti { $count } comandi, come si vede nella dispensa
    }
session-defined = Funzione definita: `{ $function }`.
session-recorded-function = rieseguendo i comandi il risultato potrebbe cambiare, perché una funzione ha usato dei file ed è registrata così come è stata definita
