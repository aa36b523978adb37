### La correzione dei programmi per Fuga dalla stanza.

room-exercise-check-grid = Disegna la griglia
room-exercise-check-moves = Muove il giocatore
room-exercise-check-levels = Passa da un livello all'altro
room-exercise-check-north-wall = Chiude la partita al muro nord
room-exercise-check-south-wall = Chiude la partita al muro sud
room-exercise-check-east-wall = Chiude la partita al muro est
room-exercise-check-west-wall = Chiude la partita al muro ovest
room-exercise-check-start-off-exit = Non parte mai dall'uscita
room-exercise-check-random-start = Parte da una casella a caso

room-exercise-slip-no-grid = Non stampa la griglia
room-exercise-slip-no-typed-moves = Mancano le mosse digitate
room-exercise-slip-wrong-grid = Disegna male la griglia
room-exercise-slip-wrong-size = Una stanza è troppo piccola
room-exercise-slip-skips-level = Salta un livello
room-exercise-slip-starts-on-exit = Il giocatore può partire dall'uscita
room-exercise-slip-fixed-start = La partenza non è casuale
room-exercise-slip-grid-not-redrawn = Non ristampa la griglia dopo una mossa
room-exercise-slip-swapped-axes = Scambia righe e colonne
room-exercise-slip-reversed-move = Una mossa va nel verso opposto
room-exercise-slip-wrong-move = Una mossa porta alla casella sbagliata
room-exercise-slip-game-ends-early = La partita finisce troppo presto
room-exercise-slip-level-ends-early = Un livello finisce prima dell'uscita
room-exercise-slip-exit-ignored = L'uscita non conclude il livello
room-exercise-slip-exit-loses = L'uscita fa perdere la partita
room-exercise-slip-only-one-level = C'è un solo livello
room-exercise-slip-endless-levels = I livelli non finiscono mai
room-exercise-slip-wall-ignored = Fuori dalla griglia la partita continua
room-exercise-slip-wall-wins = Uscire dalla griglia fa vincere

room-exercise-step = Nella stanza { $side }×{ $side } la mossa { $letter } dovrebbe portare G da { $from } a { $to }.
room-exercise-step-to-exit = Nella stanza { $side }×{ $side } la mossa { $letter } da { $from } raggiunge l'uscita, quindi il livello dovrebbe concludersi.
room-exercise-step-off-grid = Nella stanza { $side }×{ $side } la mossa { $letter } da { $from } porta fuori dalla griglia, quindi il giocatore dovrebbe perdere.

room-exercise-drawn-at = Il programma disegna G in { $found }.
room-exercise-not-redrawn = Il programma non ridisegna la griglia.
room-exercise-game-ends = Il programma chiude la partita.
room-exercise-level-ends = Il programma considera concluso il livello.
room-exercise-exit-ignored = Il programma chiede un'altra mossa senza disegnare la stanza successiva.
room-exercise-only-one-level = Il programma chiude la partita, ma dovrebbe seguire il livello 1, con una stanza 3×3.
room-exercise-goes-on = Il programma chiede un'altra mossa.
room-exercise-goes-on-at = Il programma prosegue con G in { $found }.
room-exercise-prints = Il programma stampa { $text }.

room-exercise-no-grid = Non si trova nessuna griglia. La griglia va stampata riga per riga, con G per il giocatore, U per l'uscita e un punto per ogni casella vuota.
room-exercise-no-typed-moves = Dopo questa griglia non c'è nessuna mossa. La trascrizione deve contenere anche ciò che è stato digitato.
room-exercise-not-square = La griglia non è quadrata: ogni riga deve avere tante caselle quante sono le righe.
room-exercise-no-player = Nella griglia manca la G.
room-exercise-several-players = Nella griglia c'è più di una G.
room-exercise-exit-misplaced = La griglia deve avere una sola U, nell'angolo in basso a destra.
room-exercise-start-on-exit = Nella stanza { $side }×{ $side } G parte dall'uscita. Estrai di nuovo la partenza finché non capita un'altra casella.
room-exercise-start-hidden = All'inizio della stanza { $side }×{ $side } la G non si vede: probabilmente il giocatore è nascosto sotto l'uscita. Estrai di nuovo la partenza finché non capita un'altra casella.
room-exercise-skips-level = Qui dovrebbe esserci la stanza { $side }×{ $side }, ma il programma ne disegna una { $found }×{ $found }. O la dimensione è sbagliata, o il giocatore è partito dall'uscita e il livello è finito subito.
room-exercise-wrong-size = Qui dovrebbe esserci la stanza { $side }×{ $side }, ma il programma ne disegna una { $found }×{ $found }.
room-exercise-ends-before-move = Il programma termina prima che il giocatore possa muoversi in questa stanza.
room-exercise-key-moves = L'input { $key } non è una mossa, quindi G dovrebbe restare in { $from }.
room-exercise-fewer-levels = La partita finisce dopo il livello { $level }, ma in un'altra esecuzione i livelli erano di più. Forse nel livello successivo il giocatore è partito dall'uscita.
room-exercise-endless = Dopo il livello { $level } la partita continua ancora. Deve finire quando si conclude l'ultimo livello.
room-exercise-fixed-start = Nella stanza { $side }×{ $side } la partenza è stata { $start } in ogni esecuzione, anche a distanza di qualche secondo. La partenza va scelta a caso.
