### Lectura de una lista de palabras.

chain-file-hunspell = Se leyó como diccionario de Hunspell, sin las marcas que siguen a las palabras.
chain-file-counts = Los números junto a las palabras se toman como frecuencias y se omiten; `numbers=keep` los conserva.
chain-file-column = Las palabras están en la columna { $column }.

chain-file-no-words = el archivo no tiene palabras
chain-file-no-words-fix = escribe una palabra en cada línea
chain-file-not-separated = las palabras no están separadas
chain-file-not-separated-fix = escribe una palabra en cada línea, o sepáralas con comas
chain-file-several-columns = las palabras podrían estar en varias columnas
chain-file-no-such-column = ninguna columna tiene el encabezado o el número { $column }
chain-file-choose-column = agrega { $options }; si la tabla no tiene encabezado, indica un número, como en `column=1`; si todas las celdas son palabras, agrega `column=all`

chain-file-perhaps-heading = { $word } se toma como palabra; si es un encabezado, agrega `column={ $column }`
chain-file-header-skipped = se omite { $header } porque es un encabezado
chain-file-taken-as-one-word = { $word } se toma como una sola palabra
chain-file-comment-skipped = se omite { $word } porque parece un comentario o un título
chain-file-too-long = se omite { $word } porque una palabra no puede tener más de { $most } caracteres
chain-file-no-letters = se omite { $word } porque no tiene letras
chain-file-numbers-kept = los números se toman como parte de las palabras; si son frecuencias, agrega `numbers=drop`
chain-file-merged-accents =
    { $count ->
        [one] { $count } palabra solo se distingue de otra anterior por las tildes, así que las dos cuentan como una: { $pairs }; agrega `accents=strict` para distinguirlas
       *[other] { $count } palabras solo se distinguen de otras anteriores por las tildes, así que cada par cuenta como una: { $pairs }; agrega `accents=strict` para distinguirlas
    }
chain-file-merged =
    { $count ->
        [one] { $count } palabra es otra forma de escribir una anterior, así que las dos cuentan como una: { $pairs }
       *[other] { $count } palabras son otra forma de escribir palabras anteriores, así que cada par cuenta como una: { $pairs }
    }
