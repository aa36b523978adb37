### Respuestas de ¿Quién es quién? durante una partida.

who-yes = <good>sí</good>
who-no = <bad>no</bad>
who-words-for-yes = sí, s, claro
who-words-for-no = no, n

who-character-count =
    { $count ->
        [one] { $count } personaje
       *[other] { $count } personajes
    }
who-left-after =
    { $left ->
        [one] Queda
       *[other] Quedan
    } { $left } de { $total } después de { $asked ->
        [one] { $asked } pregunta
       *[other] { $asked } preguntas
    }
who-heading-name = Nombre
who-heading-has = Tiene
who-ask-about = Pregunta por: { $attributes }
who-more-characters = `who show all` muestra también a { $names }.
who-more-attributes = `who show all` muestra también { $attributes }.
who-name-column = Los nombres están en la columna { $heading }.

who-filter-start = Pregunta hasta que quede un solo personaje. Prueba { $example }.
who-step =
    { $left ->
        [one] <b>{ $number }. { $question }</b>: queda { $left } de { $total }
       *[other] <b>{ $number }. { $question }</b>: quedan { $left } de { $total }
    }
who-won-filter =
    { $asked ->
        [one] <good>Ganaste</good> con { $asked } pregunta: es { $name }.
       *[other] <good>Ganaste</good> con { $asked } preguntas: es { $name }.
    }
who-lost-nobody-left = <bad>Perdiste:</bad> no queda nadie. Sigue con `undo` o `who new`.
who-lost-several-left = <bad>Perdiste:</bad> quedan { $names }, y para ganar debe quedar un solo personaje.
who-only-twins = Solo quedan gemelos. Ninguna pregunta los distingue.

who-choose-character = Elige uno de los personajes y no digas cuál.
who-secret-start = El bot tiene un personaje secreto. Pregunta con `ask` y después arriesga un nombre con `guess`. Si te equivocas, pierdes.
who-your-turn = Te toca: `ask`, `guess` o `hint`.
who-answer-yes =
    { $left ->
        [one] <b>{ $number }. ¿{ $question }?</b> <good>Sí.</good> Queda { $left } de { $total }.
       *[other] <b>{ $number }. ¿{ $question }?</b> <good>Sí.</good> Quedan { $left } de { $total }.
    }
who-answer-no =
    { $left ->
        [one] <b>{ $number }. ¿{ $question }?</b> <bad>No.</bad> Queda { $left } de { $total }.
       *[other] <b>{ $number }. ¿{ $question }?</b> <bad>No.</bad> Quedan { $left } de { $total }.
    }
who-bot-has-left =
    { $left ->
        [one] Al bot le queda { $left } de { $total }.
       *[other] Al bot le quedan { $left } de { $total }.
    }
who-question-about =
    .man = ¿Tu personaje es un hombre?
    .woman = ¿Tu personaje es una mujer?
    .black = ¿Tu personaje tiene el pelo negro?
    .red = ¿Tu personaje tiene el pelo rojo?
    .blond = ¿Tu personaje tiene el pelo rubio?
    .brown = ¿Tu personaje tiene el pelo castaño?
    .white = ¿Tu personaje tiene el pelo blanco?
    .grey = ¿Tu personaje tiene el pelo gris?
    .short = ¿Tu personaje tiene el pelo corto?
    .long = ¿Tu personaje tiene el pelo largo?
    .glasses = ¿Tu personaje lleva gafas?
    .hat = ¿Tu personaje lleva sombrero?
    .moustache = ¿Tu personaje tiene bigote?
    .beard = ¿Tu personaje tiene barba?
    .bald = ¿Tu personaje es calvo?
who-question-yes-no = ¿Tu personaje tiene el atributo { $attribute }?
who-question-value = ¿Tu personaje tiene el valor { $value } en { $attribute }?
who-bot-asks = <second>Bot:</second> <b>{ $question }</b>  <quiet>`sí` o `no`</quiet>
who-bot-guesses = <second>Bot:</second> <b>¿Es { $names }?</b>  <quiet>`sí` o `no`</quiet>
who-bot-guesses-many = <second>Bot:</second> <b>¿Está entre { $names }?</b>  <quiet>`sí` o `no`</quiet>
who-over = La partida terminó. Empieza otra con `who new`.
who-won = <good>Ganaste.</good> El personaje del bot era { $secret }.
who-lost = <bad>Perdiste.</bad> El personaje del bot era { $secret }.
who-lost-to-twin = <bad>Perdiste.</bad> El bot tenía a { $secret }, el personaje gemelo de { $guessed }.
who-bot-found = <second>El bot encontró tu personaje.</second>
who-bot-stopped =
    { $left ->
        [one] <second>El bot se detiene cuando le queda { $left } de { $total }.</second>
       *[other] <second>El bot se detiene cuando le quedan { $left } de { $total }.</second>
    }
who-bot-failed = <warning>El bot no encuentra tu personaje.</warning> Nadie más coincide con tus respuestas. `undo` deshace la última.
who-you-asked =
    { $count ->
        [one] Hiciste { $count } pregunta.
       *[other] Hiciste { $count } preguntas.
    }
who-bot-asked =
    { $count ->
        [one] El bot hizo { $count } pregunta.
       *[other] El bot hizo { $count } preguntas.
    }
who-best-strategy = La mejor estrategia necesita { $average } en promedio y { $worst } como máximo.
who-best-strategy-found = La mejor estrategia que se encontró necesita { $average } en promedio y { $worst } como máximo.
who-needed-for-secret = Para este personaje necesita { $count }.

who-heading-bot = Bot
who-heading-turn = Jugada
who-heading-answer = Respuesta
who-heading-left = Quedan
who-match-turns-not-shown =
    { $count ->
        [one] No se muestra la primera jugada.
       *[other] No se muestran las { $count } primeras jugadas.
    }
who-match-first-wins =
    { $count ->
        [one] <first>Gana el primer bot ({ $bot })</first> después de { $count } jugada.
       *[other] <first>Gana el primer bot ({ $bot })</first> después de { $count } jugadas.
    }
who-match-second-wins =
    { $count ->
        [one] <second>Gana el segundo bot ({ $bot })</second> después de { $count } jugada.
       *[other] <second>Gana el segundo bot ({ $bot })</second> después de { $count } jugadas.
    }

who-edit-set = Ahora <key>{ $name }</key> tiene { $value }.
who-edit-add = Se agregó a <key>{ $name }</key>, con los mismos valores que { $other }.
who-edit-remove = Se quitó a <key>{ $name }</key>.
who-edit-new-game =
    { $count ->
        [one] Empieza una partida nueva con { $count } personaje.
       *[other] Empieza una partida nueva con { $count } personajes.
    }
