### Die Antworten von Texthopsen.

hop-result =
    { $rounds ->
        [one] { $winner } gewinnt nach { $rounds } Runde. Der Text hat { $letters } Buchstaben.
       *[other] { $winner } gewinnt nach { $rounds } Runden. Der Text hat { $letters } Buchstaben.
    }
hop-other-rules =
    { $rounds ->
        [one] Mit `rules={ $rules }` gewinnt { $winner } nach { $rounds } Runde.
       *[other] Mit `rules={ $rules }` gewinnt { $winner } nach { $rounds } Runden.
    }
hop-excerpt = Der Ausschnitt umfasst die Buchstaben { $first } bis { $last } von { $total }.
hop-random = Die Buchstaben sind zufällig gezogen, mit den Häufigkeiten des letzten Textes.
hop-loaded = Text mit { $count } Buchstaben geladen. `hop` startet das Rennen, und `hop trace` zeigt jeden Sprung.
hop-more-lines =
    { $count ->
        [one] … und { $count } weitere Zeile
       *[other] … und { $count } weitere Zeilen
    }

hop-column-round = Runde
hop-column-letter = Buchstabe
hop-column-value = Wert
hop-column-to = Nach
hop-out = Ziel
hop-never-merge = Die beiden Wege treffen sich nie. Erst der letzte Sprung entscheidet das Rennen.
hop-merge =
    { $bella ->
        [one] Die Wege treffen sich (<key>*</key>) auf Buchstabe { $letter }. Bella braucht bis dahin { $bella } Sprung, Amira { $amira }.
       *[other] Die Wege treffen sich (<key>*</key>) auf Buchstabe { $letter }. Bella braucht bis dahin { $bella } Sprünge, Amira { $amira }.
    }
hop-merge-lead = Von dort an springen beide gleich, also behält { $leader } ihren Vorsprung (Kruskal-Prinzip).
hop-merge-tie = Von dort an springen beide gleich, und <first>Bella</first> springt zuerst (Kruskal-Prinzip).

hop-column-start = Start
hop-column-hops = Sprünge
hop-column-joins = Trifft
hop-joins = Start { $start } auf Buchstabe { $letter }
hop-joins-none = keinen anderen Weg
hop-starts-merge = Alle diese Wege treffen sich auf Buchstabe { $letter } von { $total }. Der Rest des Textes ändert nichts mehr daran, wer vorn liegt.
hop-starts-do-not-merge = Bis zum Ende des Textes treffen sich nicht alle diese Wege.
hop-starts-equal = Von jedem Start aus sind es gleich viele Sprünge. Es gewinnt also, wer zuerst springt.
hop-starts-differ =
    { $count ->
        [one] Die Startplätze unterscheiden sich um höchstens { $count } Sprung.
       *[other] Die Startplätze unterscheiden sich um bis zu { $count } Sprünge.
    }
hop-starts-best =
    { $count ->
        [1] Am besten ist Platz { $starts }.
       *[other] Am besten sind die Plätze { $starts }.
    }
