### El comando `lab`, que crea una carpeta con los casos de prueba de un ejercicio.

lab-help = Genera casos de prueba para un ejercicio.
    .game = El ejercicio: who, hop o cross.
    .dir = La carpeta para los casos.
    .cases = El número de casos.
    .current = Genera los casos con la tabla, el texto o la lista de palabras que el juego usa ahora.

lab-column-case = Caso
lab-column-purpose = Qué comprueba
lab-wrote =
    { $count ->
        [one] Se guardaron { $count } caso y { $index }. Para probar programas con él: { $command }.
       *[other] Se guardaron { $count } casos y { $index }. Para probar programas con ellos: { $command }.
    }
lab-index-title = Casos de prueba de `{ $game }`
lab-index-commands = Estos comandos vuelven a generar los mismos casos, prueban programas con ellos y corrigen las salidas guardadas del primer caso:
lab-index-current = Para el primer comando hay que tener cargada la misma tabla, el mismo texto o la misma lista de palabras.

lab-no-files = este ejercicio no lee archivos, así que no necesita casos
lab-no-files-fix = `test { $game }` juega con los programas, y `mark { $game }` corrige sus transcripciones
lab-kept-folder = este caso ya no es parte de la práctica, pero se conserva porque tiene archivos que no creó `lab`

lab-who-ordinary = Juega una partida con preguntas al azar
lab-hop-whole-text = Recorre el texto completo
lab-hop-line-breaks = Ignora los fines de línea, que como letra n cambiarían el resultado
lab-hop-umlaut-values = Convierte ä, ö, ü y ß en ae, oe, ue y ss
lab-hop-tie = Desempata a favor de Bella, que salta primero
lab-hop-umlauts = No descarta ä, ö, ü ni ß
lab-hop-capital-umlauts = Cuenta Ä, Ö y Ü igual que ä, ö y ü
lab-hop-accent = Ignora la é, que no tiene valor
lab-cross-accents = Distingue la Á de la A, y la Ñ de la N
lab-cross-repeated-words = Usa cada palabra una sola vez aunque la lista la repita
lab-cross-uncrossable-letter = Deja sin cruzar una letra que no está en ninguna otra palabra
lab-cross-short-list = Crea un crucigrama con una lista corta, donde el azar puede no bastar
lab-cross-ordinary = Crea un crucigrama con una lista normal
lab-cross-whole-list = Crea un crucigrama con la lista completa
lab-cross-no-puzzle = con la lista cargada no sale ningún crucigrama que cumpla las cuatro reglas
lab-cross-no-puzzle-fix = carga una lista más larga, o quita `current`
