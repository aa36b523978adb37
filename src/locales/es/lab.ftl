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
