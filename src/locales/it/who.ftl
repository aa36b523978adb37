### Le risposte di Indovina chi durante una partita.

who-yes = <good>sì</good>
who-no = <bad>no</bad>
who-words-for-yes = sì, s, certo, esatto
who-words-for-no = no, n, macché

who-character-count =
    { $count ->
        [one] { $count } personaggio
       *[other] { $count } personaggi
    }
who-left-after =
    Dopo { $asked ->
        [one] { $asked } domanda
       *[other] { $asked } domande
    } { $left ->
        [one] resta { $left } personaggio
       *[other] restano { $left } personaggi
    } su { $total }
who-heading-name = Nome
who-heading-has = Segni particolari
who-ask-about = Chiedi di: { $attributes }
who-more-characters = `who show all` elenca anche { $names }.
who-more-attributes = `who show all` mostra anche { $attributes }.
who-name-column = I nomi sono nella colonna { $heading }.

who-filter-start = Fai domande finché non resta un solo personaggio. Prova { $example }.
who-step =
    <b>{ $number }. { $question }</b>: { $left ->
        [one] ne resta
       *[other] ne restano
    } { $left } su { $total }
who-won-filter =
    { $asked ->
        [one] <good>Hai vinto</good> con { $asked } domanda: è { $name }.
       *[other] <good>Hai vinto</good> con { $asked } domande: è { $name }.
    }
who-lost-nobody-left = <bad>Hai perso:</bad> non è rimasto nessuno. Continua con `undo` o `who new`.
who-lost-several-left = <bad>Hai perso:</bad> restano { $names }, ma per vincere deve restare un solo personaggio.
who-only-twins = Restano solo dei gemelli: nessuna domanda li distingue.

who-choose-character = Scegli uno dei personaggi e tienilo segreto.
who-secret-start = Il bot ha scelto un personaggio. Fai domande con `ask`, poi di' chi è con `guess`. Se sbagli il nome, perdi.
who-your-turn = Tocca a te: `ask`, `guess` o `hint`.
who-answer-yes =
    <b>{ $number }. { $question }?</b> <good>Sì.</good> { $left ->
        [one] Ne resta
       *[other] Ne restano
    } { $left } su { $total }.
who-answer-no =
    <b>{ $number }. { $question }?</b> <bad>No.</bad> { $left ->
        [one] Ne resta
       *[other] Ne restano
    } { $left } su { $total }.
who-bot-has-left =
    { $left ->
        [one] Al bot resta { $left } personaggio su { $total }.
       *[other] Al bot restano { $left } personaggi su { $total }.
    }
who-question-about =
    .man = Il tuo personaggio è un uomo?
    .woman = Il tuo personaggio è una donna?
    .black = Il tuo personaggio ha i capelli neri?
    .red = Il tuo personaggio ha i capelli rossi?
    .blond = Il tuo personaggio ha i capelli biondi?
    .brown = Il tuo personaggio ha i capelli castani?
    .white = Il tuo personaggio ha i capelli bianchi?
    .grey = Il tuo personaggio ha i capelli grigi?
    .short = Il tuo personaggio ha i capelli corti?
    .long = Il tuo personaggio ha i capelli lunghi?
    .glasses = Il tuo personaggio porta gli occhiali?
    .hat = Il tuo personaggio porta il cappello?
    .moustache = Il tuo personaggio ha i baffi?
    .beard = Il tuo personaggio ha la barba?
    .bald = Il tuo personaggio è pelato?
who-question-yes-no = Il tuo personaggio ha la caratteristica { $attribute }?
who-question-value = Il tuo personaggio ha il valore { $value } per { $attribute }?
who-bot-asks = <second>Bot:</second> <b>{ $question }</b>  <quiet>`sì` o `no`</quiet>
who-bot-guesses = <second>Bot:</second> <b>È { $names }?</b>  <quiet>`sì` o `no`</quiet>
who-bot-guesses-many = <second>Bot:</second> <b>È uno fra { $names }?</b>  <quiet>`sì` o `no`</quiet>
who-over = La partita è finita. Con `who new` ne inizi un'altra.
who-won = <good>Hai vinto.</good> Il personaggio del bot era { $secret }.
who-lost = <bad>Hai perso.</bad> Il personaggio del bot era { $secret }.
who-lost-to-twin = <bad>Hai perso.</bad> Il bot aveva scelto { $secret }, il personaggio gemello di { $guessed }.
who-bot-found = <second>Il bot ha indovinato il tuo personaggio.</second>
who-bot-stopped =
    { $left ->
        [one] <second>Il bot si ferma con { $left } personaggio su { $total }.</second>
       *[other] <second>Il bot si ferma con { $left } personaggi su { $total }.</second>
    }
who-bot-failed = <warning>Il bot non trova il tuo personaggio.</warning> Nessun altro corrisponde alle tue risposte. Con `undo` ne annulli una.
who-you-asked =
    { $count ->
        [one] Hai fatto { $count } domanda.
       *[other] Hai fatto { $count } domande.
    }
who-bot-asked =
    { $count ->
        [one] Il bot ha fatto { $count } domanda.
       *[other] Il bot ha fatto { $count } domande.
    }
who-best-strategy = La strategia migliore ne richiede in media { $average } e al massimo { $worst }.
who-best-strategy-found = La migliore strategia trovata ne richiede in media { $average } e al massimo { $worst }.
who-needed-for-secret = Per questo personaggio ne richiede { $count }.

who-heading-bot = Bot
who-heading-turn = Mossa
who-heading-answer = Risposta
who-heading-left = Rimasti
who-match-turns-not-shown =
    { $count ->
        [one] La prima mossa non è mostrata.
       *[other] Le prime { $count } mosse non sono mostrate.
    }
who-match-first-wins =
    { $count ->
        [one] <first>Vince il primo bot ({ $bot })</first> dopo { $count } mossa.
       *[other] <first>Vince il primo bot ({ $bot })</first> dopo { $count } mosse.
    }
who-match-second-wins =
    { $count ->
        [one] <second>Vince il secondo bot ({ $bot })</second> dopo { $count } mossa.
       *[other] <second>Vince il secondo bot ({ $bot })</second> dopo { $count } mosse.
    }

who-edit-set = Ora <key>{ $name }</key> ha { $value }.
who-edit-add = Nuovo personaggio: <key>{ $name }</key>, con gli stessi valori di { $other }.
who-edit-remove = <key>{ $name }</key> non è più nella tabella.
who-edit-new-game =
    { $count ->
        [one] Inizia una nuova partita con { $count } personaggio.
       *[other] Inizia una nuova partita con { $count } personaggi.
    }
