### Come è stato letto un file, e gli avvisi sulle sue righe.

input-encoding = File letto con la codifica { $encoding }.
input-separator = File letto con un separatore.
    .bar = Il separatore è la barra verticale (|).
    .tab = Il separatore è la tabulazione.
    .semicolon = Il separatore è il punto e virgola.
    .comma = Il separatore è la virgola.
    .dash = Il separatore è il trattino.
    .equals = Il separatore è il segno di uguale.
    .colon = Fanno da separatore i due punti.
    .spaces = Fanno da separatore due o più spazi.
    .space = Il separatore è il primo spazio di ogni riga.
input-separator-text = Il separatore è { $text }.

input-title-skipped = la riga { $title } viene saltata, perché sembra un titolo
input-heading-skipped = la riga { $line } viene saltata, perché sembra un titolo o un commento
input-unclear-space = la riga { $line } viene saltata, perché non è chiaro dove finisce la parola; metti un | tra parola e definizione su ogni riga
input-header-skipped = la riga { $line } viene saltata, perché sembra un'intestazione; se è una voce, aggiungi `header=no`
input-mixed-alphabets = { $word } mescola lettere cirilliche e latine
input-sheets-not-read =
    { $count ->
        [one] viene letto solo il foglio { $sheet }, non il foglio { $others }
       *[other] viene letto solo il foglio { $sheet }, non i fogli { $others }
    }
input-formula-without-value = la cella { $cell } ha una formula senza valore memorizzato, quindi risulta vuota; apri il file con un foglio di calcolo e salvalo di nuovo
