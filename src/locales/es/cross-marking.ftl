### Corrección de los generadores de crucigramas.

cross-marking-check-ordinary = Cumple las cuatro reglas
cross-marking-check-accents = Distingue la Á de la A, y la Ñ de la N
cross-marking-check-few-words = No repite palabras cuando la lista es corta
cross-marking-check-repeated-lines = No repite una palabra aunque la lista la repita
cross-marking-check-clues = Imprime la definición de cada palabra
cross-marking-check-variety = Crea un crucigrama distinto cada vez
cross-marking-check-hidden = Oculta la solución si no recibe -s

cross-marking-no-grid = No aparece la cuadrícula resuelta
cross-marking-no-grid-why = En la salida no hay ninguna cuadrícula con letras. Con la opción -s, el programa debería imprimir la solución.
cross-marking-stray-letter = Imprime una letra suelta
cross-marking-stray-letter-why = La letra { $letter } no pertenece a { $word } ni a ninguna palabra que la cruce. El crucigrama tiene una sola horizontal y las verticales que la atraviesan (regla 1).
cross-marking-short-across = La horizontal es demasiado corta
cross-marking-short-across-why = La palabra horizontal { $word } es demasiado corta. Su longitud es { $count }, y debe ser al menos { $least } (regla 1).
cross-marking-crosses-neighbours = Cruza dos letras consecutivas
cross-marking-crosses-neighbours-why = En { $word }, las letras consecutivas { $letters } se cruzan con verticales. No puede haber cruces en dos letras seguidas (regla 2).
cross-marking-three-uncrossed = Deja tres letras seguidas sin cruzar
cross-marking-three-uncrossed-why = En { $word }, las letras consecutivas { $letters } no se cruzan con ninguna vertical. De cada tres letras seguidas, una debe cruzarse, también en los extremos de la palabra (regla 3).
cross-marking-repeats-word = Repite una palabra
cross-marking-repeats-word-why = { $word } aparece dos veces en el crucigrama. Todas las palabras deben ser diferentes (regla 4).
cross-marking-ignores-accents = No tiene en cuenta las tildes
cross-marking-ignores-accents-why = En la cuadrícula está { $word }, pero en la lista está { $listed }. Una letra con tilde es una letra diferente.
cross-marking-word-not-in-list = Usa una palabra que no está en la lista
cross-marking-word-not-in-list-why = En la cuadrícula aparece { $word }, que no está en la lista de palabras.
cross-marking-missing-clue = Omite una definición
cross-marking-missing-clue-why = En la salida falta la definición de { $word }.
cross-marking-same-puzzle = Crea siempre el mismo crucigrama
cross-marking-same-puzzle-why = Todas las ejecuciones dieron el mismo crucigrama. Las palabras deben elegirse al azar.
cross-marking-shows-solution = Muestra la solución sin -s
cross-marking-shows-solution-why = El programa imprime la solución aunque se ejecutó sin la opción -s.
cross-marking-no-puzzle = No imprime nada sin -s
cross-marking-no-puzzle-why = Sin la opción -s, el programa no imprime nada. Debería imprimir la cuadrícula vacía y las definiciones.
