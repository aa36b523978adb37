### La guida del Cruciverba.

cross-help-game = Cruciverba
    .invitation = cross new
    .rules =
        `cross new` crea ogni volta un cruciverba diverso da una lista di parole e definizioni. Lo schema dell'esercizio originale è a pettine e segue quattro regole. (1) C'è una sola parola orizzontale, di almeno 8 lettere. (2) Due sue lettere consecutive non sono mai incrociate entrambe da parole verticali. (3) Di tre lettere consecutive, almeno una è incrociata. (4) Le parole sono tutte diverse. Nella griglia Á è diversa da A, e Ñ da N.

        `cross new style=free` mette invece tutta la lista in un'unica griglia. Risolvi il cruciverba con `answer`, oppure stampalo con `cross export`.

cross-help-new = Crea un cruciverba dalla lista caricata, o da quella inclusa per la tua lingua.
    .solution = Mostra anche la soluzione.
    .style = Lo schema.
    .style-comb = A pettine: una parola orizzontale incrociata dalle verticali, come nell'esercizio originale.
    .style-free = Libero: molte parole orizzontali e verticali nella stessa griglia.
    .words = Quante parole mettere in uno schema libero. Se manca, si usa tutta la lista quando non supera le 100 parole, altrimenti se ne usano 30.
    .accents = Stabilisce se nelle risposte servono gli accenti.
    .accents-loose = Gli accenti si possono omettere: a vale anche per À.
    .accents-strict = Gli accenti sono obbligatori.
    .list = Usa questa lista inclusa al posto di quella caricata.
    .list-es = Spagnolo.
    .list-en = Inglese.
    .list-it = Italiano.
    .list-de = Tedesco.
    .list-ru = Russo.
cross-help-load = Legge parole e definizioni da un file.
    .word = La colonna delle parole: l'intestazione o il numero. Se manca, viene dedotta dal file.
    .clue = La colonna delle definizioni: l'intestazione o il numero. Se manca, viene dedotta dal file.
    .separator = Che cosa separa la parola dalla definizione: `bar`, `tab`, `semicolon`, `comma`, `dash`, `equals`, `colon`, `space`, `spaces` o un testo qualsiasi. Se manca, viene dedotto dal file.
    .alternatives = Che cosa leggere di una parola come AC/DC. Se manca, la parola viene saltata.
    .alternatives-first = Solo la prima parte: AC.
    .alternatives-join = Tutte le parti come una sola risposta: ACDC.
    .header = Se la prima riga è un'intestazione. Se manca, lo decidono i suoi titoli.
    .header-yes = La prima riga è un'intestazione.
    .header-no = La prima riga è una voce.
    .articles = Che cosa fare dell'articolo in «il tavolo». Se manca, l'articolo resta.
    .articles-keep = La risposta è ILTAVOLO.
    .articles-drop = La risposta è TAVOLO, e l'articolo compare accanto alla definizione.
cross-help-list = Mostra tutte le parole e le definizioni della lista, così come sono state lette.
cross-help-answer = Inserisce una parola.
    .label = L'etichetta della parola: H, 1, 2… nello schema a pettine; 1a (orizzontale), 2d (verticale)… in quello libero.
    .word = La tua risposta. Al posto di ä, ö e ü puoi scrivere ae, oe e ue.
cross-help-show = Mostra la griglia e le definizioni ancora da risolvere.
    .label = La definizione da cui partire, se non stanno tutte nello schermo.
    .solution = Mostra anche la soluzione.
cross-help-hint = Svela una lettera.
    .label = La parola per cui vuoi un aiuto. Se manca, è la prima ancora da risolvere.
cross-help-solve = Svela tutta la soluzione.
cross-help-export = Scrive il cruciverba in un file da stampare, giocare o condividere.
    .file = Il formato dipende dall'estensione: .pdf, .html, .svg, .ipuz o .puz.
    .solution = Aggiunge la soluzione su una pagina a parte. In una pagina web aggiunge anche i pulsanti che svelano le risposte.
    .wordbank = Elenca le parole da inserire, così gli studenti possono scegliere fra quelle.
    .title = Il titolo. Se contiene spazi, mettilo tra virgolette.
    .paper = Il formato del foglio.
    .paper-a4 = 210 × 297 mm.
    .paper-letter = 8,5 × 11 pollici.
    .versions = Quanti schemi diversi stampare con le stesse parole. Le soluzioni sono tutte in fondo. Vale solo per .pdf e .svg.
