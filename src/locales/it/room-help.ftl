### La guida di Fuga dalla stanza.

room-help-game = Fuga dalla stanza
    .invitation = room new
    .rules =
        Tu sei la G e l'uscita è la U. Il livello L è un quadrato di lato L+2, con l'uscita in basso a destra. Ogni uscita porta al livello successivo, e con quella dell'ultimo livello vinci. Se esci dalla griglia, perdi.

        Ti muovi con i punti cardinali: n (su), s (giù), e (destra), o oppure w (sinistra). Nella shell basta scrivere la lettera.

        Nelle mappe e nei labirinti ci sono anche muri (#) e buche (O). Un muro ti ferma; se cadi in una buca, perdi. `room load` legge una mappa da un file, `room set` la modifica e `room solve` mostra come tre algoritmi di ricerca trovano la strada.

room-help-new = Inizia i livelli, un labirinto o una mappa inclusa.
    .map = La mappa da giocare al posto dei livelli.
    .map-maze = Un labirinto casuale.
    .map-field = Un campo aperto con qualche muro.
    .map-cup = Un muro a forma di tazza fra te e l'uscita.
    .map-lake = Un lago ghiacciato pieno di buche.
    .level = Il primo livello.
    .last = L'ultimo livello.
    .at = La casella da cui parti, contando da 0.
    .size = Il lato del labirinto.
room-help-load = Legge una mappa da un file.
    .at = La casella di partenza, contando da 0. Sostituisce quella del file.
    .to = La casella dell'uscita, contando da 0. Sostituisce le uscite del file.
    .wall = I simboli dei muri. Ogni altro simbolo è pavimento, partenza o uscita.
room-help-move = Fa uno o più passi.
    .steps = Una lettera fra n, s, e, o (va bene anche w), più lettere come sse, oppure parole come nord e sinistra.
room-help-set = Cambia una casella della mappa.
    .cell = La riga e la colonna, contando da 0.
    .tile = Che cosa diventa la casella.
    .tile-floor = Pavimento: ci puoi camminare.
    .tile-wall = Muro: ti ferma.
    .tile-hole = Buca: se ci cadi, perdi.
    .tile-exit = Uscita: conclude il livello. Una mappa può averne più di una.
room-help-show = Mostra la stanza.
room-help-hint = Indica il prossimo passo di un percorso minimo verso l'uscita.
room-help-solve = Mostra una ricerca dell'uscita e confronta i tre algoritmi.
    .search = La ricerca da disegnare.
    .search-bfs = Ricerca in ampiezza.
    .search-astar = Ricerca A*.
    .search-dfs = Ricerca in profondità.
    .watch = Anima la ricerca nel terminale.
room-help-walk = Fa percorrere la stanza alla tua funzione e confronta il suo percorso con il più breve.
    .bot = Una funzione con un parametro, il turno, che ha i campi `player`, `exit`, `open` e `path`. Restituisce un passo. I labirinti contengono cicli.
    .limit = Il numero massimo di passi.
    .watch = Mostra il cammino passo dopo passo.
