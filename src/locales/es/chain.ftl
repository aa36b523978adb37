### Respuestas habituales de Palabras encadenadas.

chain-theme = Tema
    .about-1 = los animales del ejercicio original
    .about-2 = las ciudades del ejercicio original
    .about-3 = las plantas del ejercicio original
    .about-en-animals = animales, en inglés
    .about-en-countries = países, en inglés
    .about-ru-animals = animales, en ruso
    .about-ru-cities = ciudades de Rusia, en ruso
    .about-ru-plants = plantas, en ruso
    .about-it-countries = países, en italiano
    .about-es-countries = países, en español
    .about-de-countries = países, en alemán
    .about-it-animals = animales, en italiano
    .about-es-animals = animales, en español
    .about-de-animals = animales, en alemán
    .about-ru-countries = países, en ruso
    .about-en-world = ciudades del mundo, en inglés
    .about-ru-world = ciudades del mundo, en ruso
chain-column-words = Palabras
chain-choose-theme = Elige un tema, como en `chain new es-animals`, o carga tu lista con `load`.
chain-loaded =
    { $count ->
        [one] Se cargó { $count } palabra: { $first }.
       *[other] Se cargaron { $count } palabras. La lista empieza con { $first }.
    }
chain-loaded-next = Empieza una partida con `chain new`.
chain-added = Se agregó { $word }.
chain-removed = Se quitó { $word }.
chain-list-size =
    { $count ->
        [one] La lista tiene { $count } palabra.
       *[other] La lista tiene { $count } palabras.
    }
chain-edit-kept = Con `chain new`, sin tema, la próxima partida usa la lista modificada.
chain-edit-for-this-game = El cambio vale hasta el final de esta partida.
chain-unused =
    { $count ->
        [one] { $count } palabra sin usar
       *[other] { $count } palabras sin usar
    }
chain-unused-with-letter =
    { $count ->
        [one] { $count } palabra sin usar empieza con { $letter }
       *[other] { $count } palabras sin usar empiezan con { $letter }
    }
chain-words-left-out = … { $count } más …

chain-heading =
    { $count ->
        [one] Lista: <b>{ $list }</b> ({ $count } palabra, bot={ $bot })
       *[other] Lista: <b>{ $list }</b> ({ $count } palabras, bot={ $bot })
    }
chain-bot-says = <second>Bot:</second> <b>{ $word }</b>
chain-you-open = Empiezas tú: di cualquier palabra de la lista con `say`.
chain-your-turn =
    { $count ->
        [one] Te toca una palabra que empiece con { $letter } <quiet>(queda { $count })</quiet>.
       *[other] Te toca una palabra que empiece con { $letter } <quiet>(quedan { $count })</quiet>.
    }
chain-you-win =
    { $count ->
        [one] <good>Ganaste:</good> el bot no tiene ninguna palabra que empiece con { $letter }. La cadena tiene { $count } palabra.
       *[other] <good>Ganaste:</good> el bot no tiene ninguna palabra que empiece con { $letter }. La cadena tiene { $count } palabras.
    }
chain-you-lose = <bad>Perdiste:</bad> en la lista no quedan palabras que empiecen con { $letter }. <quiet>Sigue con `undo` o `chain new`.</quiet>
chain-you-resign = <bad>Abandonaste la partida.</bad>
chain-words-not-said = Todavía se podía decir: { $words }.

chain-refused-unknown = <bad>No vale:</bad> { $word } no está en la lista.
chain-refused-used = <bad>No vale:</bad> { $word } ya se dijo.
chain-refused-used-as = <bad>No vale:</bad> { $word } ya se dijo, como { $said }.
chain-refused-letter = <bad>No vale:</bad> { $word } empieza con otra letra.
chain-did-you-mean = ¿Querías decir { $command }?
chain-may-add = <quiet>Para que la palabra valga, usa { $command }.</quiet>

chain-heading-teams =
    { $count ->
        [one] Lista: <b>{ $list }</b> ({ $count } palabra)
       *[other] Lista: <b>{ $list }</b> ({ $count } palabras)
    }
chain-first-word = Primera palabra: <b>{ $word }</b>
chain-team-opens = Empieza el equipo <first>{ $team }</first>: vale cualquier palabra de la lista, con `say`.
chain-team-turn =
    { $count ->
        [one] Turno del equipo <first>{ $team }</first>: una palabra que empiece con { $letter } <quiet>(queda { $count })</quiet>.
       *[other] Turno del equipo <first>{ $team }</first>: una palabra que empiece con { $letter } <quiet>(quedan { $count })</quiet>.
    }
chain-scores = Puntos: { $scores }
chain-score-out = <quiet>{ $team } { $points } (eliminado)</quiet>
chain-team-resigns = <bad>El equipo { $team } abandona y queda eliminado.</bad>
chain-team-passes = El equipo { $team } pasa.
chain-all-passed = Todos los equipos pasaron, así que deciden los puntos.
chain-all-passed-tie = Todos los equipos pasaron. Con empate a puntos, gana el que pasó en último lugar.
chain-teams-out =
    { $count ->
        [one] En la lista no quedan palabras que empiecen con { $letter }, así que el equipo { $teams } queda eliminado.
       *[other] En la lista no quedan palabras que empiecen con { $letter }, así que los equipos { $teams } quedan eliminados.
    }
chain-team-wins = <good>Gana el equipo { $team }.</good>
