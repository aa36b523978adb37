### Lectura de una lista de palabras y definiciones.

cross-list-loaded =
    { $count ->
        [one] Se cargó { $count } palabra con su definición:
       *[other] Se cargaron { $count } palabras con sus definiciones. La lista empieza así:
    }
cross-list-next = Prueba `cross new` o `cross new style=free`.
cross-list-word-column = Las palabras están en { $column }.
cross-list-clue-column = Las definiciones están en { $column }. Para elegir otras columnas, usa `cross load` con `word=` y `clue=`.
cross-list-column = la columna { $number }
cross-list-headed-column = la columna { $number } ({ $heading })
cross-list-shortened =
    { $count ->
        [one] Se omiten las aclaraciones y los sinónimos: { $word } se lee como { $answer }.
       *[other] Se omiten las aclaraciones y los sinónimos de { $count } palabras: por ejemplo, { $word } se lee como { $answer }.
    }

cross-list-skipped-header = se omite { $line } porque parece un encabezado
cross-list-skipped-heading = se omite { $line } porque parece un título o un comentario
cross-list-skipped-no-clue = se omite { $word } porque no tiene definición
cross-list-skipped-too-long = se omite { $word } porque una respuesta no puede tener más de { $limit } letras
cross-list-skipped-no-letters = se omite { $word } porque no tiene letras
cross-list-skipped-character = se omite { $word } porque la cuadrícula no admite el carácter { $character }
cross-list-clue-has-answer = la definición de { $word } contiene la respuesta
cross-list-clues-may-come-first = puede que las definiciones estén antes que las palabras; si es así, agrega `word=2` a `cross load`

cross-list-no-clues = no se encontraron palabras con definiciones
cross-list-no-clues-fix = escribe líneas como `GATO|Animal que ronronea`, o indica el separador con `separator=`
cross-list-no-such-column = la columna { $column } no existe
cross-list-choose-column-fix = escribe un número entre 1 y { $count }; si la primera fila es un encabezado, también puedes escribir { $choices }
cross-list-same-column = las palabras y las definiciones no pueden estar en la misma columna
cross-list-same-column-fix = indica columnas distintas en `word=` y `clue=`
cross-list-row-too-wide = esta fila tiene más celdas que el encabezado
cross-list-row-too-wide-fix = pon entre comillas las definiciones que contengan el separador
