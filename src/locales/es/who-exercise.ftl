### Corrección de los programas de ¿Quién es quién?

who-exercise-check-example = No comete ningún otro error en el ejemplo del ejercicio
who-exercise-check-roster = Muestra primero todos los personajes
who-exercise-check-lists = Tras cada pregunta, muestra a quienes cumplen todas las preguntas hechas
who-exercise-check-ordinary = Juega una partida con preguntas al azar
who-exercise-check-one-left = Da la victoria si queda un personaje
who-exercise-check-several-left = Da la derrota si quedan varios personajes
who-exercise-check-one-then-nobody = Da la derrota si no queda nadie
who-exercise-check-last-column = Lee la última columna, que lleva el fin de línea
who-exercise-check-one-left-early = Sigue cuando queda un personaje antes del final
who-exercise-check-nobody-left-early = Deja la lista vacía cuando ya no queda nadie
who-exercise-check-every-attribute = Responde a una pregunta sobre cada atributo
who-exercise-check-no = Responde a las preguntas con el valor NO

who-exercise-slip-no-names = No aparece ningún nombre
who-exercise-no-names = En la salida no está el nombre de ningún personaje.
who-exercise-slip-wrong-roster = La lista inicial es incorrecta
who-exercise-wrong-roster = La salida debería empezar con la lista de todos los personajes.
who-exercise-slip-wrong-list = Lista incorrecta tras una pregunta
who-exercise-wrong-list = La lista que sigue a la pregunta { $number } ({ $attribute }) es incorrecta.
who-exercise-names-missing =
    { $count ->
        [one] Falta { $names }.
       *[other] Faltan { $names }.
    }
who-exercise-names-extra =
    { $count ->
        [one] Sobra { $names }, que ya se había descartado.
       *[other] Sobran { $names }, que ya se habían descartado.
    }
who-exercise-extra-names-why = Después de la lista de la última pregunta, la salida tiene más nombres: { $names }.
who-exercise-slip-missing-list = Se detiene antes de tiempo
who-exercise-missing-list = Falta la lista que sigue a la pregunta { $number } ({ $attribute }). Debería incluir a { $names }.

who-exercise-nobody-left = Al final no queda nadie, así que el jugador pierde.
who-exercise-one-left = Al final solo queda { $name }, así que el jugador gana.
who-exercise-several-left =
    { $count ->
        [one] Al final queda { $count } personaje, así que el jugador pierde.
       *[other] Al final quedan { $count } personajes, así que el jugador pierde.
    }
who-exercise-slip-wrong-verdict = El veredicto es incorrecto
who-exercise-says-won = El programa dice que el jugador gana.
who-exercise-says-lost = El programa dice que el jugador pierde.
who-exercise-slip-no-verdict = No da el veredicto
who-exercise-no-verdict = El programa no lo dice.
who-exercise-slip-early-verdict = Da el veredicto antes de tiempo
who-exercise-early-verdict = Antes de la última pregunta, el programa dice que el jugador gana, pero al final la partida se pierde.

who-exercise-line-missing = La salida termina donde el ejercicio original imprime { $expected }.
who-exercise-line-extra = Después del veredicto no debería haber nada, pero la salida sigue con { $found }.

who-exercise-slip-nobody-left-wins = Da la victoria si no queda nadie
    .advice = El jugador solo gana si queda exactamente un personaje.
who-exercise-slip-several-left-win = Da la victoria si quedan varios personajes
    .advice = El jugador solo gana si queda exactamente un personaje.
who-exercise-slip-forgets-earlier-questions = Olvida las preguntas anteriores
    .advice = Parece que el programa filtra cada vez todos los personajes. Cada pregunta filtra solo los que todavía quedan.
who-exercise-slip-keeps-list-if-empty = Ignora una pregunta que nadie cumple
    .advice = Parece que el programa conserva la lista anterior cuando nadie cumple la pregunta. En ese caso no queda nadie.
who-exercise-slip-stops-at-one = Se detiene cuando queda un personaje
    .advice = Parece que el programa se detiene cuando queda un personaje. El veredicto se da después de la última pregunta.
who-exercise-slip-skips-last-question = Omite la última pregunta
    .advice = Parece que el programa omite la última línea del archivo de preguntas.
who-exercise-slip-skips-first-question = Omite la primera pregunta
    .advice = Parece que el programa omite la primera línea del archivo de preguntas. Ese archivo no tiene encabezado.
who-exercise-slip-line-break-in-last-column = Deja el fin de línea en la última columna
    .advice = Los valores de la última columna no coinciden nunca. Quita el fin de línea antes de dividir cada línea en campos.
who-exercise-slip-loses-first-character = Omite el primer personaje
    .advice = Parece que el programa omite dos líneas al principio de la tabla. El encabezado es solo la primera.
who-exercise-slip-loses-last-character = Omite el último personaje
    .advice = Parece que el programa omite la última línea de la tabla.
who-exercise-slip-removes-while-looping = Borra de una lista mientras la recorre
    .advice = Parece que el programa borra personajes de la lista que está recorriendo, y por eso el bucle pasa por alto el siguiente. Construye una lista nueva.

who-exercise-error-expected = este archivo no enumera los personajes como el ejercicio original
who-exercise-error-expected-fix = pon personaggi.txt y domande.txt en la carpeta del caso
