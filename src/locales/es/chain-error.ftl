### Errores y avisos de Palabras encadenadas.

chain-error-no-list = no hay ninguna lista de palabras en juego
chain-error-no-list-fix = empieza una partida con `chain new es-animals`, o mira los temas con `chain new`
chain-error-options-without-theme = las opciones no se usaron porque necesitan un tema, como en `chain new es-animals bot=perfect`
chain-error-start-fix = quita `start=` o escribe `start=me`
chain-error-lenient-and-strict = `lenient` y `strict` son opciones opuestas
chain-error-lenient-and-strict-fix = usa solo una de las dos
chain-error-bot-with-teams = en una partida por equipos no juega el bot
chain-error-bot-with-teams-fix = quita `bot=` o `players=`
chain-error-team-count = una partida necesita entre 2 y { $most } equipos
chain-error-team-name-long = el nombre { $name } tiene más de { $most } caracteres
chain-error-team-name-repeated = hay dos equipos que se llaman { $name }
chain-error-teams-fix = separa los nombres con comas y sin espacios, como en `players=Rojo,Azul`
chain-error-pass-alone = solo un equipo puede pasar su turno
chain-error-pass-alone-fix = contra el bot, usa `chain hint` o `chain resign`
chain-error-solve-many-teams = estos resultados valen para dos jugadores, pero en la partida hay más equipos

chain-error-not-listed = { $word } no está en la lista
chain-error-not-listed-fix = `chain words` muestra las palabras sin usar
chain-error-already-listed = { $word } ya está en la lista
chain-error-not-a-word = { $word } no puede ser una palabra de la lista
chain-error-not-a-word-fix = una palabra debe tener al menos una letra y como máximo { $most } caracteres
chain-error-last-word = es la única palabra de la lista, y la lista no puede quedar vacía
chain-error-last-word-fix = agrega antes otra palabra con `chain add`
chain-error-not-one-letter = aquí va una sola letra
chain-error-not-one-letter-fix = escribe una letra, como en `chain words a`
