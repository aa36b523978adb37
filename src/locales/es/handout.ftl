### `check`. Una guía es un archivo Markdown con bloques de comandos y sus salidas.

handout-up-to-date =
    { $count ->
        [one] Se volvió a ejecutar { $count } comando. La salida está al día.
       *[other] Se volvieron a ejecutar { $count } comandos. Todas las salidas están al día.
    }
handout-updated =
    { $count ->
        [one] Se volvió a ejecutar { $count } comando y se actualizó el contenido de { $files }.
       *[other] Se volvieron a ejecutar { $count } comandos y se actualizó el contenido de { $files }.
    }

handout-stale = la salida que figura en { $files } no está al día (- marca las líneas escritas, y + las que se imprimen ahora)
handout-stale-fix = si la salida nueva es correcta, agrega `update` para escribirla en el archivo
handout-update-in-script = no se pueden actualizar guías desde un script ni desde otra guía
handout-update-in-script-fix = escribe tú el comando
handout-open-block = este bloque no se cierra
handout-open-block-fix = ciérralo con una línea de tres acentos graves, o de tres ~ si empieza así
handout-stray-line = esta línea no es un comando ni viene después de uno
handout-no-commands = no se encontró ningún bloque ludoteca con comandos
handout-shape-fix = abre un bloque con { $opening } y escribe > delante de cada comando
handout-false-start = este bloque no se ejecuta porque tiene demasiada sangría o porque falta una línea en blanco que lo separe del HTML
handout-now-unicode = { $file } queda guardado en UTF-8

handout-help-check = Ejecuta guías y señala las salidas que no están al día.
    .files = Archivos Markdown con bloques ludoteca.
    .update = Escribe la salida nueva en los archivos.
