### Lectura de una lista de palabras.

chain-file-hunspell = Se leyó como diccionario de Hunspell, sin las marcas que siguen a las palabras.
chain-file-counts = Los números junto a las palabras se toman como frecuencias y se omiten; `numbers=keep` los conserva.
chain-file-articles-dropped = Se omiten los artículos delante de las palabras; `articles=keep` los conserva.
chain-file-column = Las palabras están en la columna { $column }.
chain-file-column-number = Las palabras son de la columna { $number }; `column=` elige otra, y `column=all` lee todas las celdas.

chain-file-no-words = el archivo no tiene palabras
chain-file-no-words-fix = escribe una palabra en cada línea
chain-file-not-separated = las palabras no están separadas
chain-file-not-separated-fix = escribe una palabra en cada línea, o sepáralas con comas
chain-file-numbers-unclear = no está claro si los números forman parte de las palabras
chain-file-numbers-unclear-fix = si es así, agrega `numbers=keep` a `chain load`; si son frecuencias, agrega `numbers=drop`
chain-file-several-columns = las palabras podrían estar en varias columnas
chain-file-choose-column = agrega a `chain load` { $options }; si cada celda es una palabra, agrega `column=all`

chain-file-too-long = se omite { $word } porque una palabra no puede tener más de { $most } caracteres
chain-file-no-letters = se omite { $word } porque no tiene letras
chain-file-several-items = se omite { $line } porque tiene varios elementos; escribe una palabra en cada línea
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
