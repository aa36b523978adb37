### La lettura di una lista di parole da un file.

chain-file-hunspell = Il file è stato letto come dizionario Hunspell, senza i codici che seguono le parole.
chain-file-counts = I numeri accanto alle parole sono considerati frequenze e scartati; per tenerli usa `numbers=keep`.
chain-file-articles-dropped = Gli articoli davanti alle parole vengono tolti; `articles=keep` li conserva.
chain-file-column = Le parole sono nella colonna { $column }.
chain-file-column-number = Le parole vengono dalla colonna { $number }; `column=` ne sceglie un'altra, e `column=all` legge tutte le celle.

chain-file-no-words = il file non contiene parole
chain-file-no-words-fix = scrivi una parola per riga
chain-file-not-separated = le parole non sono separate
chain-file-not-separated-fix = scrivi una parola per riga, oppure separa le parole con virgole
chain-file-numbers-unclear = non è chiaro se i numeri fanno parte delle parole
chain-file-numbers-unclear-fix = se sì, aggiungi `numbers=keep` a `chain load`; se sono frequenze, aggiungi `numbers=drop`
chain-file-several-columns = le parole potrebbero essere in più di una colonna
chain-file-choose-column = aggiungi a `chain load` { $options }; se ogni cella è una parola, aggiungi `column=all`

chain-file-too-long = la voce { $word } viene saltata, perché una parola ha al massimo { $most } caratteri
chain-file-no-letters = la voce { $word } viene saltata, perché non contiene lettere
chain-file-several-items = la riga { $line } viene saltata, perché ha più voci; scrivi una parola su ogni riga
chain-file-merged-accents =
    { $count ->
        [one] { $count } parola si distingue da una precedente solo per gli accenti, quindi le due contano come una: { $pairs }; per tenerle distinte aggiungi `accents=strict`
       *[other] { $count } parole si distinguono da altre precedenti solo per gli accenti, quindi ogni coppia conta come una parola: { $pairs }; per tenerle distinte aggiungi `accents=strict`
    }
chain-file-merged =
    { $count ->
        [one] { $count } parola ne ripete una precedente con un'altra grafia, quindi le due contano come una: { $pairs }
       *[other] { $count } parole ne ripetono di precedenti con un'altra grafia, quindi ogni coppia conta come una parola: { $pairs }
    }
