### Lectura de una lista de palabras y definiciones.

cross-list-loaded =
    { $count ->
        [one] Se cargó { $count } palabra con su definición:
       *[other] Se cargaron { $count } palabras con sus definiciones. La lista empieza así:
    }
cross-list-next = Prueba `cross new` o `cross new style=free`. `cross list` lo muestra todo.
cross-list-count =
    { $count ->
        [one] { $count } respuesta
       *[other] { $count } respuestas distintas
    }
cross-list-word-column = Las palabras están en { $column }.
cross-list-clue-column = Las definiciones están en { $column }. Para elegir otras columnas, usa `cross load` con `word=` y `clue=`.
cross-list-column = la columna { $number }
cross-list-headed-column = la columna { $number } ({ $heading })
cross-list-shortened =
    { $count ->
        [one] Se omiten las aclaraciones y los sinónimos: { $word } se lee como { $answer }.
       *[other] Se omiten las aclaraciones y los sinónimos de { $count } palabras: por ejemplo, { $word } se lee como { $answer }.
    }
cross-list-articles-kept = Muchas palabras tienen artículo, que también va en la cuadrícula; `cross load` con `articles=drop` lo muestra junto a la definición.

cross-list-skipped-no-clue = se omite { $word } porque no tiene definición
cross-list-skipped-unclear = se omite { $word }, porque puede ser una respuesta o varias; agrega `alternatives=first` para leer solo la primera parte, o `alternatives=join` para leer todas las partes como una sola respuesta
cross-list-skipped-too-wide = se omite { $line }, porque tiene más celdas que las otras filas; pon entre comillas el texto que contenga el separador
cross-list-skipped-no-word = se omite { $line }, porque no tiene palabra
cross-list-skipped-too-long = se omite { $word } porque una respuesta no puede tener más de { $limit } letras
cross-list-skipped-no-letters = se omite { $word } porque no tiene letras
cross-list-skipped-character = se omite { $word } porque la cuadrícula no admite el carácter { $character }
cross-list-clue-has-answer = la definición de { $word } contiene la respuesta

cross-list-no-clues = no se encontraron palabras con definiciones
cross-list-no-clues-fix = escribe líneas como `GATO|Ronronea`, o indica el separador, como en `separator=space`
cross-list-unclear-fix = agrega `alternatives=first` para leer solo la primera parte, o `alternatives=join` para leer todas las partes como una sola respuesta
cross-list-same-column = las palabras y las definiciones no pueden estar en la misma columna
cross-list-same-column-fix = indica columnas distintas en `word=` y `clue=`
cross-list-several-clues = varias columnas podrían contener las definiciones
cross-list-several-clues-fix = escribe { $command } con { $choices }; para las palabras se usa { $word }
