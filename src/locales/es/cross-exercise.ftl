### Corrección de los generadores de crucigramas.

cross-exercise-check-ordinary = Arma un crucigrama con una lista normal
cross-exercise-check-across = Tiene una sola palabra horizontal de al menos 8 letras
cross-exercise-check-neighbours = No cruza dos letras consecutivas
cross-exercise-check-uncrossed = No deja tres letras seguidas sin cruzar
cross-exercise-check-listed = Usa solo palabras de la lista
cross-exercise-check-whole-list = Crea un crucigrama con la lista completa
cross-exercise-check-accents = Distingue la Á de la A, y la Ñ de la N
cross-exercise-check-few-words = No repite palabras cuando la lista es corta
cross-exercise-check-repeated-lines = No repite una palabra aunque la lista la repita
cross-exercise-check-clues = Imprime la definición de cada palabra
cross-exercise-check-variety = Crea un crucigrama distinto cada vez
cross-exercise-check-hidden = Oculta la solución si no recibe -s

cross-exercise-slip-no-grid = No aparece la cuadrícula resuelta
cross-exercise-no-grid = En la salida no hay ninguna cuadrícula con letras. Con la opción -s, el programa debería imprimir la solución.
cross-exercise-slip-stray-letter = Imprime una letra suelta
cross-exercise-stray-letter = La letra { $letter } no pertenece a { $word } ni a ninguna palabra que la cruce. El crucigrama tiene una sola horizontal y las verticales que la atraviesan (regla 1).
cross-exercise-slip-short-across = La horizontal es demasiado corta
cross-exercise-short-across = La palabra horizontal { $word } es demasiado corta. Su longitud es { $count }, y debe ser al menos { $least } (regla 1).
cross-exercise-slip-crosses-neighbours = Cruza dos letras consecutivas
cross-exercise-crosses-neighbours = En { $word }, las letras consecutivas { $letters } se cruzan con verticales. No puede haber cruces en dos letras seguidas (regla 2).
cross-exercise-slip-three-uncrossed = Deja tres letras seguidas sin cruzar
cross-exercise-three-uncrossed = En { $word }, las letras consecutivas { $letters } no se cruzan con ninguna vertical. De cada tres letras seguidas, una debe cruzarse, también en los extremos de la palabra (regla 3).
cross-exercise-slip-repeats-word = Repite una palabra
cross-exercise-repeats-word = { $word } aparece dos veces en el crucigrama. Todas las palabras deben ser diferentes (regla 4).
cross-exercise-slip-ignores-accents = No tiene en cuenta las tildes
cross-exercise-ignores-accents = En la cuadrícula está { $word }, pero en la lista está { $listed }. Una letra con tilde es una letra diferente.
cross-exercise-slip-word-not-in-list = Usa una palabra que no está en la lista
cross-exercise-word-not-in-list = En la cuadrícula aparece { $word }, que no está en la lista de palabras.
cross-exercise-slip-missing-clue = Omite una definición
cross-exercise-missing-clue = En la salida falta la definición de { $word }.
cross-exercise-slip-same-puzzle = Crea siempre el mismo crucigrama
cross-exercise-same-puzzle = Todas las ejecuciones dieron el mismo crucigrama. Las palabras deben elegirse al azar.
cross-exercise-slip-shows-solution = Muestra la solución sin -s
cross-exercise-shows-solution = El programa imprime la solución aunque se ejecutó sin la opción -s.
cross-exercise-slip-no-puzzle = No imprime nada sin -s
cross-exercise-no-puzzle = Sin la opción -s, el programa no imprime nada. Debería imprimir la cuadrícula vacía y las definiciones.

cross-exercise-error-no-puzzle = con la lista cargada no sale ningún crucigrama que cumpla las cuatro reglas
cross-exercise-error-no-puzzle-fix = carga una lista más larga, o quita `current`
