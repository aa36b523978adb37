### Le risposte di `chain hint`, `chain solve`, `chain longest` e `chain match`.

chain-solver-hint-wins = Prova { $command }: è dimostrato che vince.
chain-solver-hint-loses = Prova { $command }. Contro un avversario perfetto ogni parola perde, ma a questa è difficile rispondere.
chain-solver-hint-unproven = Prova { $command }. Sembra la scelta migliore, ma non è dimostrato che vinca.
chain-solver-listed-words-only = La dimostrazione considera solo le parole della lista: l'altra squadra potrebbe salvarsi con un plurale o con un'altra parola.
chain-solver-ask-why = `chain hint why` spiega perché.
chain-solver-no-reply = Chiude la partita, perché nella lista non restano parole con { $letter }.
chain-solver-all-answered = L'avversario dovrà cominciare per { $letter }, e tu hai una risposta per ogni parola della lista:
chain-solver-column-reply = Se risponde
chain-solver-column-answer = Vinci con
chain-solver-answer-not-found = (serve una ricerca più lunga)
chain-solver-refuted = L'avversario può vincere rispondendo { $reply }.
chain-solver-no-explanation = La ricerca non ha trovato nessuna dimostrazione.

chain-solver-words =
    { $count ->
        [one] { $count } parola comincia per { $letter }
       *[other] { $count } parole cominciano per { $letter }
    }
chain-solver-openings =
    { $count ->
        [one] { $count } parola con cui aprire
       *[other] { $count } parole con cui aprire
    }
chain-solver-none-winning = <good>Nessuna parola risulta vincente.</good>
chain-solver-winning =
    { $count ->
        [one] <good>{ $count } vincente:</good>
       *[other] <good>{ $count } vincenti:</good>
    }
chain-solver-losing =
    { $count ->
        [one] <bad>{ $count } perdente:</bad>
       *[other] <bad>{ $count } perdenti:</bad>
    }
chain-solver-unproven =
    { $count ->
        [one] <warning>{ $count } incerta:</warning>
       *[other] <warning>{ $count } incerte:</warning>
    }
chain-solver-traps = Trappole: chi deve cominciare con una di queste lettere perde.
chain-solver-trap-no-words =
    { $count ->
        [one] { $letters }: non restano parole con questa iniziale.
       *[other] { $letters }: non restano parole con queste iniziali.
    }
chain-solver-trap-answered = { $letters }: l'avversario ha una risposta vincente a ogni parola.
chain-solver-trap-searched = { $letters }: la ricerca dimostra che ogni parola perde.
chain-solver-see-all = `chain solve all` elenca tutte le parole.
chain-solver-more-effort = La ricerca ha raggiunto il limite. Con `chain solve effort={ $effort }` dura dieci volte tanto.

chain-solver-longest =
    { $count ->
        [one] <good>Non esiste una catena più lunga.</good> Usa { $count } parola su { $total }.
       *[other] <good>Non esiste una catena più lunga.</good> Usa { $count } parole su { $total }.
    }
chain-solver-longest-inexact =
    { $count ->
        [one] <warning>La ricerca ha raggiunto il limite: potrebbe esistere una catena più lunga.</warning> Questa usa { $count } parola su { $total }.
       *[other] <warning>La ricerca ha raggiunto il limite: potrebbe esistere una catena più lunga.</warning> Questa usa { $count } parole su { $total }.
    }

chain-solver-first-bot-wins = <first>Vince il primo bot ({ $bot }).</first>
chain-solver-second-bot-wins = <second>Vince il secondo bot ({ $bot }).</second>
chain-solver-match-end =
    { $count ->
        [one] Dopo { $count } parola non ne resta nessuna che cominci per { $letter }.
       *[other] Dopo { $count } parole non ne resta nessuna che cominci per { $letter }.
    }
