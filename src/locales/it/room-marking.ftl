### La correzione dei programmi per Fuga dalla stanza.

room-marking-check-grid = Disegna la griglia
room-marking-check-moves = Muove il giocatore
room-marking-check-levels = Passa da un livello all'altro
room-marking-check-north-wall = Chiude la partita al muro nord
room-marking-check-south-wall = Chiude la partita al muro sud
room-marking-check-east-wall = Chiude la partita al muro est
room-marking-check-west-wall = Chiude la partita al muro ovest
room-marking-check-start-off-exit = Non parte mai dall'uscita
room-marking-check-random-start = Parte da una casella a caso

room-marking-slip-no-grid = Non stampa la griglia
room-marking-slip-no-typed-moves = Mancano le mosse digitate
room-marking-slip-wrong-grid = Disegna male la griglia
room-marking-slip-wrong-size = Una stanza è troppo piccola
room-marking-slip-skips-level = Salta un livello
room-marking-slip-starts-on-exit = Il giocatore può partire dall'uscita
room-marking-slip-fixed-start = La partenza non è casuale
room-marking-slip-grid-not-redrawn = Non ristampa la griglia dopo una mossa
room-marking-slip-swapped-axes = Scambia righe e colonne
room-marking-slip-reversed-move = Una mossa va nel verso opposto
room-marking-slip-wrong-move = Una mossa porta alla casella sbagliata
room-marking-slip-game-ends-early = La partita finisce troppo presto
room-marking-slip-level-ends-early = Un livello finisce prima dell'uscita
room-marking-slip-exit-ignored = L'uscita non conclude il livello
room-marking-slip-exit-loses = L'uscita fa perdere la partita
room-marking-slip-only-one-level = C'è un solo livello
room-marking-slip-endless-levels = I livelli non finiscono mai
room-marking-slip-wall-ignored = Fuori dalla griglia la partita continua
room-marking-slip-wall-wins = Uscire dalla griglia fa vincere

room-marking-step = Nella stanza { $side }×{ $side } la mossa { $letter } dovrebbe portare G da { $from } a { $to }.
room-marking-step-to-exit = Nella stanza { $side }×{ $side } la mossa { $letter } da { $from } raggiunge l'uscita, quindi il livello dovrebbe concludersi.
room-marking-step-off-grid = Nella stanza { $side }×{ $side } la mossa { $letter } da { $from } porta fuori dalla griglia, quindi il giocatore dovrebbe perdere.

room-marking-drawn-at = Il programma disegna G in { $found }.
room-marking-not-redrawn = Il programma non ridisegna la griglia.
room-marking-game-ends = Il programma chiude la partita.
room-marking-level-ends = Il programma considera concluso il livello.
room-marking-exit-ignored = Il programma chiede un'altra mossa senza disegnare la stanza successiva.
room-marking-only-one-level = Il programma chiude la partita, ma dovrebbe seguire il livello 1, con una stanza 3×3.
room-marking-goes-on = Il programma chiede un'altra mossa.
room-marking-goes-on-at = Il programma prosegue con G in { $found }.
room-marking-prints = Il programma stampa { $text }.

room-marking-no-grid = Non si trova nessuna griglia. La griglia va stampata riga per riga, con G per il giocatore, U per l'uscita e un punto per ogni casella vuota.
room-marking-no-typed-moves = Dopo questa griglia non c'è nessuna mossa. La trascrizione deve contenere anche ciò che è stato digitato.
room-marking-not-square = La griglia non è quadrata: ogni riga deve avere tante caselle quante sono le righe.
room-marking-no-player = Nella griglia manca la G.
room-marking-several-players = Nella griglia c'è più di una G.
room-marking-exit-misplaced = La griglia deve avere una sola U, nell'angolo in basso a destra.
room-marking-start-on-exit = Nella stanza { $side }×{ $side } G parte dall'uscita. Estrai di nuovo la partenza finché non capita un'altra casella.
room-marking-start-hidden = All'inizio della stanza { $side }×{ $side } la G non si vede: probabilmente il giocatore è nascosto sotto l'uscita. Estrai di nuovo la partenza finché non capita un'altra casella.
room-marking-skips-level = Qui dovrebbe esserci la stanza { $side }×{ $side }, ma il programma ne disegna una { $found }×{ $found }. O la dimensione è sbagliata, o il giocatore è partito dall'uscita e il livello è finito subito.
room-marking-wrong-size = Qui dovrebbe esserci la stanza { $side }×{ $side }, ma il programma ne disegna una { $found }×{ $found }.
room-marking-ends-before-move = Il programma termina prima che il giocatore possa muoversi in questa stanza.
room-marking-key-moves = L'input { $key } non è una mossa, quindi G dovrebbe restare in { $from }.
room-marking-fewer-levels = La partita finisce dopo il livello { $level }, ma in un'altra esecuzione i livelli erano di più. Forse nel livello successivo il giocatore è partito dall'uscita.
room-marking-endless = Dopo il livello { $level } la partita continua ancora. Deve finire quando si conclude l'ultimo livello.
room-marking-fixed-start = Nella stanza { $side }×{ $side } la partenza è stata { $start } in ogni esecuzione, anche a distanza di qualche secondo. La partenza va scelta a caso.
