### Corrección de los programas de Palabras encadenadas.

chain-exercise-check-opening = Empieza con una palabra del tema elegido
chain-exercise-check-random-opening = Empieza con una palabra al azar
chain-exercise-check-right-words = Acepta las palabras correctas
chain-exercise-check-unknown-words = Rechaza las palabras que no son del tema
chain-exercise-check-wrong-letters = Rechaza las palabras que empiezan con otra letra
chain-exercise-check-used-words = Rechaza las palabras repetidas
chain-exercise-check-bot-words = Responde con palabras válidas y sin repetirlas
chain-exercise-check-ending = Termina la partida cuando no quedan palabras

chain-exercise-slip-no-opening = El bot no dice la primera palabra
chain-exercise-slip-no-list = No se encontró la lista de palabras del programa
chain-exercise-slip-no-typed-words = Faltan las palabras del jugador
chain-exercise-slip-theme-ignored = No respeta el tema elegido
chain-exercise-slip-fixed-opening = La primera palabra no sale al azar
chain-exercise-slip-refuses-right-word = Rechaza una palabra correcta
chain-exercise-slip-accepts-unknown-word = Acepta una palabra que no es del tema
chain-exercise-slip-accepts-wrong-letter = Acepta una palabra con otra inicial
chain-exercise-slip-accepts-used-word = Acepta una palabra repetida
chain-exercise-slip-listed-twice = Acepta dos veces una palabra repetida en la lista
chain-exercise-slip-bot-unknown-word = La palabra del bot no es del tema
chain-exercise-slip-bot-wrong-letter = La palabra del bot tiene otra inicial
chain-exercise-slip-bot-repeats = El bot repite una palabra
chain-exercise-slip-bot-gives-up = El bot se rinde antes de tiempo
chain-exercise-slip-game-ends-early = La partida termina antes de tiempo
chain-exercise-slip-game-goes-on = La partida sigue aunque el bot perdió
chain-exercise-slip-wrong-winner = El resultado falta o es incorrecto

chain-exercise-no-opening = No se encontró la primera palabra del bot. El bot debe empezar la partida o responder a la primera palabra del jugador, con una palabra de la lista del programa. Si el programa construye su lista de forma poco habitual, agrega `case=DIR`, una carpeta con esa lista en words.txt.
chain-exercise-no-own-list = La lista de palabras del programa no se encontró en su código fuente ni en los archivos que abre, así que no se pueden corregir sus partidas. Agrega `case=DIR`, una carpeta con esa lista en words.txt.
chain-exercise-no-opening-in-transcript = No se encontró la primera palabra del bot. Si el programa tiene sus propias listas, agrega `case=DIR`, una carpeta con esas listas en words.txt.
chain-exercise-no-typed-words = Después de la primera palabra del bot no aparece ninguna del jugador. La transcripción debe incluir lo que se escribió con el teclado.
chain-exercise-opening-of-other-theme = El bot empieza con { $word }, que no es del tema elegido.
chain-exercise-same-theme = Los temas { $first } y { $second } usan la misma lista de palabras: el bot empezó con { $first_word } y con { $second_word }.
chain-exercise-fixed-opening = El bot empezó con { $word } en todas las ejecuciones, incluso unos segundos después. La primera palabra debería salir al azar.
chain-exercise-refuses-right-word = El programa rechaza { $word }, pero esa palabra es del tema, empieza con la letra correcta y todavía no se usó.
chain-exercise-no-comma = En el código fuente falta la coma antes de esta palabra.
chain-exercise-accepts-unknown = El programa acepta { $word }, que no es del tema.
chain-exercise-accepts-used = El programa acepta { $word }, que ya se había usado.
chain-exercise-listed-twice = La lista contiene esta palabra dos veces, pero aun así solo se puede decir una vez.
chain-exercise-accepts-letter = El programa acepta { $word }, que no empieza con { $letter }.
chain-exercise-bot-unknown = El bot dice { $word }, que no es del tema.
chain-exercise-bot-repeats = El bot dice { $word }, que ya se había usado.
chain-exercise-bot-letter = El bot dice { $word }, que no empieza con { $letter }.
chain-exercise-no-answer = El bot debería decir una palabra del tema, sin usar, que empiece con { $letter }, o rendirse si no hay ninguna. El programa imprime { $text }.
chain-exercise-bot-gives-up = El bot no dice ninguna palabra, aunque podría decir { $word }.
chain-exercise-ends-early = El programa termina la partida, aunque el jugador todavía podría decir { $word }.
chain-exercise-no-result = No quedan palabras que empiecen con { $letter }, así que el programa debería decir que el bot pierde. No imprime nada.
chain-exercise-goes-on = No quedan palabras que empiecen con { $letter }, así que el bot pierde. El programa pide otra palabra.
chain-exercise-player-has-won = No quedan palabras que empiecen con { $letter }, así que gana el jugador. El programa imprime { $text }.
chain-exercise-bot-has-won = El bot acaba de decir una palabra, así que no perdió. El programa imprime { $text }.
chain-exercise-words-so-far = Palabras dichas hasta aquí: { $words }.
chain-exercise-original-lists = El programa se corrigió con las listas de palabras del ejercicio original.
chain-exercise-list-used = El programa se corrigió con la lista de { $file } que empieza con { $first } (número de palabras: { $count }).

chain-exercise-no-list = no se encontró ninguna lista de palabras
chain-exercise-no-list-fix = escribe al menos { $count } palabras por tema, en líneas distintas o separadas por comas
