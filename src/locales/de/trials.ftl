### Die Tabellen, Diagramme und Fehler von `trials`.

trials-title =
    { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }
trials-title-for =
    { $count ->
        [one] { $count } Versuch für jeden Wert von { $name }
       *[other] { $count } Versuche für jeden Wert von { $name }
    }

trials-value = Wert
trials-mean = Mittel
trials-interval = 95%-Intervall
trials-least = Min.
trials-median = Median
trials-most = Max.
trials-histogram = Histogramm
trials-count = Versuche
trials-share = Anteil

trials-others = (übrige)
trials-range = { $low } bis { $high }
trials-percent = { $share }{"\u00A0"}%
trials-percent-range = { $low } bis { $high }{"\u00A0"}%

trials-constant = In allen Versuchen gleich: { $values }.
trials-scattered = Nicht gezeigt, weil fast jeder Versuch einen anderen Wert hat: { $names }.
trials-missing =
    { $count ->
        [one] { $name } hat in { $count } Versuch keinen Wert.
       *[other] { $name } hat in { $count } Versuchen keinen Wert.
    }
trials-no-results = Die Versuche haben weder Zahlen noch Wörter geliefert. Lege im Rumpf mit `let` fest, was gemessen wird.

trials-chart-share-axis = Anteil der Versuche (%)
trials-chart-histogram = Die Linie zeigt den Mittelwert { $mean }.
trials-chart-means = Punkt: Mittelwert. Schwarze Striche: 95%-Intervall. Helles Band: Spannweite.
trials-chart-shares = Die dünnen Striche zeigen das 95%-Intervall.

trials-unknown-format = an der Dateiendung muss das Format zu erkennen sein
trials-unknown-format-fix = nimm .csv oder .xlsx für eine Tabelle oder .svg für ein Diagramm
trials-too-many-values = in einem Experiment dürfen nach `in` höchstens { $most } Werte stehen
trials-failed-in = So wiederholst du den fehlgeschlagenen Versuch: erst `seed { $seed }`, dann der Rumpf.
trials-failed-in-group = So wiederholst du den fehlgeschlagenen Versuch: erst `seed { $seed }` und { $settings }, dann der Rumpf.
trials-too-deep = mehr als { $most } Experimente sind ineinander verschachtelt
trials-too-many-commands = ein Versuch darf höchstens { $most } Befehle ausführen
trials-too-many-steps = dieser Versuch ist nach { $most } Schritten nicht fertig
