### Respuestas de `chain hint`, `chain solve`, `chain longest` y `chain match`.

chain-solver-hint-wins = Prueba { $command }. Está demostrado que gana.
chain-solver-hint-loses = Prueba { $command }. Contra un rival perfecto pierden todas las palabras, pero esta es difícil de responder.
chain-solver-hint-unproven = Prueba { $command }. Parece la mejor, pero no está demostrado que gane.
chain-solver-listed-words-only = La demostración solo cuenta las palabras de la lista, así que el otro equipo podría salvarse con un plural o con otra palabra.
chain-solver-ask-why = `chain hint why` explica por qué.
chain-solver-no-reply = Con ella termina la partida, porque en la lista no quedan palabras que empiecen con { $letter }.
chain-solver-all-answered = Tu rival tendrá que empezar con { $letter }, y tienes respuesta para todas las palabras de la lista:
chain-solver-column-reply = Si responde
chain-solver-column-answer = Ganas con
chain-solver-answer-not-found = (hay que buscar más)
chain-solver-refuted = Tu rival puede ganar si responde { $reply }.
chain-solver-no-explanation = La búsqueda no encontró ninguna demostración.

chain-solver-words =
    { $count ->
        [one] { $count } palabra empieza con { $letter }
       *[other] { $count } palabras empiezan con { $letter }
    }
chain-solver-openings =
    { $count ->
        [one] { $count } palabra posible para empezar
       *[other] { $count } palabras posibles para empezar
    }
chain-solver-none-winning = <good>No hay ninguna palabra con la victoria demostrada.</good>
chain-solver-winning =
    { $count ->
        [one] <good>{ $count } ganadora:</good>
       *[other] <good>{ $count } ganadoras:</good>
    }
chain-solver-losing =
    { $count ->
        [one] <bad>{ $count } perdedora:</bad>
       *[other] <bad>{ $count } perdedoras:</bad>
    }
chain-solver-unproven = <warning>{ $count } sin resolver:</warning>
chain-solver-traps = Trampas: pierde quien tiene que empezar con una de estas letras.
chain-solver-trap-no-words =
    { $count ->
        [one] { $letters }: no quedan palabras que empiecen con esta letra.
       *[other] { $letters }: no quedan palabras que empiecen con estas letras.
    }
chain-solver-trap-answered = { $letters }: el rival tiene una respuesta ganadora para cada palabra.
chain-solver-trap-searched = { $letters }: la búsqueda demuestra que todas las palabras pierden.
chain-solver-see-all = `chain solve all` muestra todas las palabras.
chain-solver-more-effort = La búsqueda llegó a su límite. `chain solve effort={ $effort }` busca diez veces más.

chain-solver-longest =
    { $count ->
        [one] <good>No hay ninguna cadena más larga.</good> Tiene { $count } palabra de un total de { $total }.
       *[other] <good>No hay ninguna cadena más larga.</good> Tiene { $count } de las { $total } palabras.
    }
chain-solver-longest-inexact =
    { $count ->
        [one] <warning>La búsqueda llegó a su límite, así que puede haber una cadena más larga.</warning> Esta tiene { $count } palabra de un total de { $total }.
       *[other] <warning>La búsqueda llegó a su límite, así que puede haber una cadena más larga.</warning> Esta tiene { $count } de las { $total } palabras.
    }

chain-solver-first-bot-wins = <first>Gana el primer bot ({ $bot }).</first>
chain-solver-second-bot-wins = <second>Gana el segundo bot ({ $bot }).</second>
chain-solver-match-end =
    { $count ->
        [one] Después de { $count } palabra, no queda ninguna que empiece con { $letter }.
       *[other] Después de { $count } palabras, no queda ninguna que empiece con { $letter }.
    }
