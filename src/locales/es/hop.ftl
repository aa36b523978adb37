### Respuestas de Texthopsen. Bella y Amira son dos ranas.

hop-result =
    { $rounds ->
        [one] Gana { $winner } en { $rounds } ronda, en un texto de { $letters } letras.
       *[other] Gana { $winner } en { $rounds } rondas, en un texto de { $letters } letras.
    }
hop-other-rules =
    { $rounds ->
        [one] Con `rules={ $rules }`, gana { $winner } en { $rounds } ronda.
       *[other] Con `rules={ $rules }`, gana { $winner } en { $rounds } rondas.
    }
hop-excerpt = El fragmento va de la letra { $first } a la { $last }, de un total de { $total }.
hop-random = Las letras se eligen al azar, con las frecuencias del último texto.
hop-loaded = Se cargó un texto de { $count } letras. `hop` hace la carrera, y `hop trace` muestra cada salto.
hop-more-lines =
    { $count ->
        [one] … y { $count } línea más
       *[other] … y { $count } líneas más
    }

hop-column-round = Ronda
hop-column-letter = Letra
hop-column-value = Valor
hop-column-to = Cae en
hop-out = fuera
hop-never-merge = Los dos caminos nunca se juntan, así que la carrera no se decide hasta el último salto.
hop-merge =
    { $bella ->
        [one] Los caminos se juntan (<key>*</key>) en la letra { $letter }: Bella llega en { $bella } salto, y Amira, en { $amira }.
       *[other] Los caminos se juntan (<key>*</key>) en la letra { $letter }: Bella llega en { $bella } saltos, y Amira, en { $amira }.
    }
hop-merge-lead = Desde ahí las dos dan los mismos saltos, así que { $leader } conserva su ventaja (principio de Kruskal).
hop-merge-tie = Desde ahí las dos dan los mismos saltos, y <first>Bella</first> salta primero (principio de Kruskal).

hop-column-start = Inicio
hop-column-hops = Saltos
hop-column-joins = Se junta con
hop-joins = el inicio { $start } en la letra { $letter }
hop-joins-none = ningún otro inicio
hop-starts-merge = Todos estos caminos se juntan en la letra { $letter } de { $total }, así que el resto del texto no cambia quién va primero.
hop-starts-do-not-merge = No todos estos caminos se juntan antes del final del texto.
hop-starts-equal = Desde todos los inicios hacen falta los mismos saltos, así que gana quien salta primero.
hop-starts-differ =
    { $count ->
        [one] Entre un inicio y otro hay como máximo { $count } salto de diferencia.
       *[other] Entre un inicio y otro hay hasta { $count } saltos de diferencia.
    }
hop-starts-best =
    { $count ->
        [one] El mejor inicio es el { $starts }.
       *[other] Los mejores inicios son { $starts }.
    }
