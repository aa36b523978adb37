### Corrección de los programas de Palabras encadenadas.

chain-marking-check-opening = Empieza con una palabra del tema elegido
chain-marking-check-random-opening = Empieza con una palabra al azar
chain-marking-check-right-words = Acepta las palabras correctas
chain-marking-check-unknown-words = Rechaza las palabras que no son del tema
chain-marking-check-wrong-letters = Rechaza las palabras que empiezan con otra letra
chain-marking-check-used-words = Rechaza las palabras repetidas
chain-marking-check-bot-words = Responde con palabras válidas y sin repetirlas
chain-marking-check-ending = Termina la partida cuando no quedan palabras

chain-marking-slip-no-opening = El bot no dice la primera palabra
chain-marking-slip-no-typed-words = Faltan las palabras del jugador
chain-marking-slip-theme-ignored = No respeta el tema elegido
chain-marking-slip-fixed-opening = La primera palabra no sale al azar
chain-marking-slip-refuses-right-word = Rechaza una palabra correcta
chain-marking-slip-accepts-unknown-word = Acepta una palabra que no es del tema
chain-marking-slip-accepts-wrong-letter = Acepta una palabra con otra inicial
chain-marking-slip-accepts-used-word = Acepta una palabra repetida
chain-marking-slip-bot-unknown-word = La palabra del bot no es del tema
chain-marking-slip-bot-wrong-letter = La palabra del bot tiene otra inicial
chain-marking-slip-bot-repeats = El bot repite una palabra
chain-marking-slip-bot-gives-up = El bot se rinde antes de tiempo
chain-marking-slip-game-ends-early = La partida termina antes de tiempo
chain-marking-slip-game-goes-on = La partida sigue aunque el bot perdió
chain-marking-slip-wrong-winner = El resultado falta o es incorrecto

chain-marking-no-opening = No se encontró la primera palabra del bot. El bot debe abrir la partida, o responder a la primera palabra del jugador, con una palabra de alguna lista de la entrega o del ejercicio original.
chain-marking-no-opening-in-transcript = No se encontró la primera palabra del bot. Si el programa tiene sus propias listas, agrega `case=DIR`, una carpeta con esas listas en words.txt.
chain-marking-no-typed-words = Después de la primera palabra del bot no aparece ninguna del jugador. La transcripción debe incluir lo que se escribió con el teclado.
chain-marking-opening-of-other-theme = El bot empieza con { $word }, que no es del tema elegido.
chain-marking-same-theme = Los temas { $first } y { $second } usan la misma lista de palabras: el bot empezó con { $first_word } y con { $second_word }.
chain-marking-fixed-opening = El bot empezó con { $word } en todas las ejecuciones, incluso unos segundos después. La primera palabra debería salir al azar.
chain-marking-refuses-right-word = El programa rechaza { $word }, pero esa palabra es del tema, empieza con la letra correcta y todavía no se usó.
chain-marking-accepts-unknown = El programa acepta { $word }, que no es del tema.
chain-marking-accepts-used = El programa acepta { $word }, que ya se había usado.
chain-marking-accepts-letter = El programa acepta { $word }, que no empieza con { $letter }.
chain-marking-bot-unknown = El bot dice { $word }, que no es del tema.
chain-marking-bot-repeats = El bot dice { $word }, que ya se había usado.
chain-marking-bot-letter = El bot dice { $word }, que no empieza con { $letter }.
chain-marking-no-answer = El bot debería decir una palabra del tema, sin usar, que empiece con { $letter }, o rendirse si no hay ninguna. El programa imprime { $text }.
chain-marking-bot-gives-up = El bot no dice ninguna palabra, aunque podría decir { $word }.
chain-marking-ends-early = El programa termina la partida, aunque el jugador todavía podría decir { $word }.
chain-marking-no-result = No quedan palabras que empiecen con { $letter }, así que el programa debería decir que el bot pierde. No imprime nada.
chain-marking-goes-on = No quedan palabras que empiecen con { $letter }, así que el bot pierde. El programa pide otra palabra.
chain-marking-player-has-won = No quedan palabras que empiecen con { $letter }, así que gana el jugador. El programa imprime { $text }.
chain-marking-bot-has-won = El bot acaba de decir una palabra, así que no ha perdido. El programa imprime { $text }.
chain-marking-words-so-far = Palabras dichas hasta aquí: { $words }.
chain-marking-original-lists = El programa se corrigió con las listas de palabras del ejercicio original.

chain-marking-no-list = no se encontró ninguna lista de palabras
chain-marking-no-list-fix = escribe al menos { $count } palabras por tema, en líneas distintas o separadas por comas
