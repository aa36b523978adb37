### Le tabelle, i grafici e gli errori di `trials`.

trials-title =
    { $count ->
        [one] { $count } prova
       *[other] { $count } prove
    }
trials-title-for =
    { $count ->
        [one] { $count } prova per ogni valore di { $name }
       *[other] { $count } prove per ogni valore di { $name }
    }

trials-value = Valore
trials-mean = Media
trials-interval = Intervallo 95%
trials-least = Min
trials-median = Mediana
trials-most = Max
trials-histogram = Istogramma
trials-count = Prove
trials-share = Frequenza

trials-others = (altri)
trials-range = da { $low } a { $high }
trials-percent = { $share }%
trials-percent-range = da { $low } a { $high }%

trials-constant = In tutte le prove: { $values }.
trials-scattered = Risultati omessi, perché cambiano quasi a ogni prova: { $names }.
trials-missing =
    { $count ->
        [one] { $name } non ha un valore in { $count } prova.
       *[other] { $name } non ha un valore in { $count } prove.
    }
trials-no-results = Le prove non hanno dato né numeri né parole. Usa `let` nel corpo per scegliere che cosa misurare.

trials-chart-share-axis = Frequenza nelle prove (%)
trials-chart-histogram = La linea indica la media, { $mean }.
trials-chart-means = Punto: media. Tacche nere: intervallo al 95%. Fascia chiara: da min a max.
trials-chart-shares = Le linee sottili indicano l'intervallo di confidenza al 95%.

trials-unknown-format = l'estensione del file deve indicare in che formato scrivere
trials-unknown-format-fix = usa .csv o .xlsx per le righe, oppure .svg per un grafico
trials-too-many-values = un esperimento può avere al massimo { $most } valori dopo `in`
trials-failed-in = Per ripetere la prova fallita esegui `seed { $seed }` e poi il corpo.
trials-failed-in-group = Per ripetere la prova fallita esegui `seed { $seed }`, { $settings } e poi il corpo.
trials-too-deep = ci sono più di { $most } esperimenti annidati
trials-too-many-commands = una prova può eseguire al massimo { $most } comandi
trials-too-many-steps = questa prova non è terminata dopo { $most } passi
