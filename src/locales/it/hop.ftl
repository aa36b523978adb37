### Le risposte di Texthopsen. Bella e Amira sono due rane.

hop-result =
    { $rounds ->
        [one] { $winner } vince dopo { $rounds } turno, su un testo di { $letters } lettere.
       *[other] { $winner } vince dopo { $rounds } turni, su un testo di { $letters } lettere.
    }
hop-other-rules =
    { $rounds ->
        [one] Con `rules={ $rules }` vince { $winner } dopo { $rounds } turno.
       *[other] Con `rules={ $rules }` vince { $winner } dopo { $rounds } turni.
    }
hop-excerpt = Il brano va dalla lettera { $first } alla lettera { $last }, su { $total } in tutto.
hop-random = Le lettere sono estratte a caso, con le frequenze dell'ultimo testo.
hop-loaded = Caricato un testo di { $count } lettere. `hop` fa la gara, `hop trace` mostra ogni salto.
hop-more-lines =
    { $count ->
        [one] … e ancora { $count } riga
       *[other] … e altre { $count } righe
    }

hop-column-round = Turno
hop-column-letter = Lettera
hop-column-value = Valore
hop-column-to = Arrivo
hop-out = fuori
hop-never-merge = I due percorsi non si incontrano mai, quindi la gara si decide all'ultimo salto.
hop-merge =
    { $bella ->
        [one] I percorsi si uniscono (<key>*</key>) alla lettera { $letter }: Bella ci arriva in { $bella } salto, Amira in { $amira }.
       *[other] I percorsi si uniscono (<key>*</key>) alla lettera { $letter }: Bella ci arriva in { $bella } salti, Amira in { $amira }.
    }
hop-merge-lead = Da lì fanno gli stessi salti, quindi { $leader } resta in testa (principio di Kruskal).
hop-merge-tie = Da lì fanno gli stessi salti, e <first>Bella</first> salta per prima (principio di Kruskal).

hop-column-start = Partenza
hop-column-hops = Salti
hop-column-joins = Si unisce a
hop-joins = partenza { $start }, alla lettera { $letter }
hop-joins-none = nessun'altra partenza
hop-starts-merge = Tutti questi percorsi si uniscono alla lettera { $letter } di { $total }, quindi il resto del testo non cambia la classifica.
hop-starts-do-not-merge = Questi percorsi non si uniscono tutti prima della fine del testo.
hop-starts-equal = Da ogni partenza serve lo stesso numero di salti, quindi vince chi salta per prima.
hop-starts-differ =
    { $count ->
        [one] Tra le partenze c'è al massimo { $count } salto di differenza.
       *[other] Tra le partenze ci sono al massimo { $count } salti di differenza.
    }
hop-starts-best =
    { $count ->
        [1] Conviene partire dalla lettera { $starts }.
       *[other] Conviene partire dalle lettere { $starts }.
    }
