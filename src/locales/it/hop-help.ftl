### La guida di Texthopsen.

hop-help-game = Texthopsen
    .invitation = hop trace
    .rules =
        Del testo contano solo le lettere. Bella parte dalla prima, Amira dalla seconda. A ogni turno salta prima Bella e poi Amira: ciascuna avanza di tante lettere quanto vale quella su cui si trova (a=1 … z=26). Vince chi supera per prima l'ultima lettera.

        I regolamenti sono tre. `rules=latin`, quello predefinito, segue il testo dell'esercizio originale: ä, ö, ü e ß diventano ae, oe, ue e ss. `rules=bwinf` è quello del concorso: queste quattro lettere valgono da 27 a 30.

        `rules=legacy` conta in più ogni a capo come una n, quindi il risultato dipende da dove finiscono le righe. Il programma dell'esercizio originale lo fa per errore. Ecco perché nel primo esempio l'esercizio indica 79 turni, mentre con la sua regola sarebbero 82.

hop-help-hop = Fa gareggiare Bella e Amira lungo un testo.
    .file = Il file su cui gareggiare. I numeri da 1 a 5 indicano i file da hopsen1.txt a hopsen5.txt, e - lo standard input. Se manca, si usa l'ultimo testo.
    .text = Il testo su cui gareggiare.
    .excerpt = Limita la gara a un brano con questo numero di lettere, preso in un punto a caso del testo.
    .random = Fa la gara su questo numero di lettere casuali, con le frequenze del testo. È la scelta giusta per gli esperimenti.
    .trace = Evidenzia le lettere su cui si atterra ed elenca i turni.
    .starts = Confronta le gare che partono da ciascuna delle prime dieci lettere.
hop-help-rules = Quali caratteri contano come lettere.
    .latin = ä, ö, ü e ß diventano ae, oe, ue e ss.
    .legacy = Come latin, e in più ogni a capo conta come una n.
    .bwinf = ä, ö, ü e ß valgono da 27 a 30.
hop-help-load = Legge un testo per le gare di `hop`.
hop-help-new = Fa una gara sul testo incluso.
hop-help-show = Mostra l'ultimo testo.
hop-help-hint = Equivale a `hop starts`.
hop-help-solve = Equivale a `hop trace`.
