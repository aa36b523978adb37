### Le risposte della Catena di parole durante una partita.

chain-theme = Categoria
    .about-1 = gli animali dell'esercizio originale
    .about-2 = le città dell'esercizio originale
    .about-3 = le piante dell'esercizio originale
    .about-en-animals = animali, in inglese
    .about-en-countries = Stati del mondo, in inglese
    .about-ru-animals = animali, in russo
    .about-ru-cities = città della Russia, in russo
    .about-ru-plants = piante, in russo
    .about-it-countries = Stati del mondo, in italiano
    .about-es-countries = Stati del mondo, in spagnolo
    .about-de-countries = Stati del mondo, in tedesco
    .about-it-animals = animali, in italiano
    .about-es-animals = animali, in spagnolo
    .about-de-animals = animali, in tedesco
    .about-ru-countries = Stati del mondo, in russo
    .about-en-world = città del mondo, in inglese
    .about-ru-world = città del mondo, in russo
chain-column-words = Parole
chain-choose-theme = Scegline una, come in `chain new it-animals`, o carica una tua lista con `load`.
chain-loaded =
    { $count ->
        [one] Caricata { $count } parola: { $first }.
       *[other] Caricate { $count } parole. Le prime sono { $first }.
    }
chain-loaded-next = Inizia una partita con `chain new`.
chain-added = Parola aggiunta: { $word }.
chain-removed = Parola tolta: { $word }.
chain-list-size =
    { $count ->
        [one] La lista ha { $count } parola.
       *[other] La lista ha { $count } parole.
    }
chain-edit-kept = `chain new` senza categoria inizia la prossima partita con la lista modificata.
chain-edit-for-this-game = La modifica vale fino alla fine di questa partita.
chain-unused =
    { $count ->
        [one] { $count } parola non ancora usata
       *[other] { $count } parole non ancora usate
    }
chain-unused-with-letter =
    { $count ->
        [one] Resta { $count } parola che comincia per { $letter }
       *[other] Restano { $count } parole che cominciano per { $letter }
    }
chain-words-left-out =
    { $count ->
        [1] … un'altra …
       *[other] … altre { $count } …
    }

chain-heading =
    { $count ->
        [one] Lista: <b>{ $list }</b> ({ $count } parola, bot={ $bot })
       *[other] Lista: <b>{ $list }</b> ({ $count } parole, bot={ $bot })
    }
chain-bot-says = <second>Bot:</second> <b>{ $word }</b>
chain-you-open = Cominci tu: di' con `say` una parola qualsiasi della lista.
chain-your-turn =
    { $count ->
        [one] Tocca a te: una parola con { $letter } <quiet>(ne resta { $count })</quiet>.
       *[other] Tocca a te: una parola con { $letter } <quiet>(ne restano { $count })</quiet>.
    }
chain-you-win =
    { $count ->
        [one] <good>Hai vinto:</good> il bot non ha parole con { $letter }. La catena è di { $count } parola.
       *[other] <good>Hai vinto:</good> il bot non ha parole con { $letter }. La catena è di { $count } parole.
    }
chain-you-lose = <bad>Hai perso:</bad> nella lista non restano parole con { $letter }. <quiet>Prova `undo` o `chain new`.</quiet>
chain-you-resign = <bad>Hai abbandonato la partita.</bad>
chain-words-not-said = Si poteva ancora dire: { $words }.

chain-refused-unknown = <bad>No:</bad> { $word } non è nella lista.
chain-refused-used = <bad>No:</bad> la parola { $word } è già stata detta.
chain-refused-used-as = <bad>No:</bad> la parola { $word } è già stata detta, nella forma { $said }.
chain-refused-letter = <bad>No:</bad> { $word } comincia con la lettera sbagliata.
chain-did-you-mean = Forse intendevi { $command }?
chain-may-add = <quiet>Per ammettere la parola usa { $command }.</quiet>

chain-heading-teams =
    { $count ->
        [one] Lista: <b>{ $list }</b> ({ $count } parola)
       *[other] Lista: <b>{ $list }</b> ({ $count } parole)
    }
chain-first-word = Prima parola: <b>{ $word }</b>
chain-team-opens = Comincia la squadra <first>{ $team }</first>: può dire con `say` una parola qualsiasi della lista.
chain-team-turn =
    { $count ->
        [one] Tocca alla squadra <first>{ $team }</first>: una parola con { $letter } <quiet>(ne resta { $count })</quiet>.
       *[other] Tocca alla squadra <first>{ $team }</first>: una parola con { $letter } <quiet>(ne restano { $count })</quiet>.
    }
chain-scores = Punti: { $scores }
chain-score-out = <quiet>{ $team } { $points } (eliminata)</quiet>
chain-team-resigns = <bad>La squadra { $team } si arrende ed è eliminata.</bad>
chain-team-passes = La squadra { $team } passa.
chain-all-passed = Tutte le squadre hanno passato, quindi decidono i punti.
chain-all-passed-tie = Tutte le squadre hanno passato. A parità di punti vince quella che ha passato per ultima.
chain-teams-out =
    { $count ->
        [one] Nella lista non restano parole con { $letter }: la squadra { $teams } è eliminata.
       *[other] Nella lista non restano parole con { $letter }: le squadre { $teams } sono eliminate.
    }
chain-team-wins = <good>Vince la squadra { $team }.</good>
