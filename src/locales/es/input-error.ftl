### Errores en el contenido de un archivo.

input-error-empty = el archivo está vacío
input-error-binary = no es un archivo de texto (tiene bytes NUL)
input-error-binary-fix = guárdalo como texto sin formato o como CSV; si está en UTF-16, agrega `encoding=utf-16`
input-error-save-as-text-fix = guárdalo como texto sin formato o como CSV
input-error-encoding = esta línea no es { $encoding } válido
input-error-encoding-fix = guarda todo el archivo con una sola codificación, o indica cuál usa, como en `encoding=windows-1252`
input-error-too-large = es demasiado grande: el límite es de { $size }
    .command-line = es demasiado largo: una línea de comando o un bloque puede tener como máximo { $size }
    .file = el archivo es demasiado grande: puede ocupar como máximo { $size }
    .workbook = el libro de cálculo es demasiado grande: descomprimido puede ocupar como máximo { $size }
    .traced-text = el texto es demasiado grande para mostrar los saltos: puede ocupar como máximo { $size }
    .student-output = la salida del estudiante es demasiado grande: puede ocupar como máximo { $size }
    .recording = la grabación es demasiado grande: puede ocupar como máximo { $size }
    .value = el texto es demasiado grande: un valor puede ocupar como máximo { $size }
    .replies = es demasiado grande: las respuestas de una llamada pueden ocupar como máximo { $size }; `quiet:` omite las respuestas

input-error-row-too-long = la fila es demasiado larga: puede tener como máximo { $limit } celdas
input-error-no-column = la columna { $column } no existe
input-error-no-column-fix = escribe { $choices }
input-error-column-choice = { $option } para { $cell }
input-error-json = no es JSON válido (el error está en el carácter { $column } de la línea)
input-error-json-fix = revisa si faltan o sobran comas, comillas, llaves o corchetes
input-error-damaged-workbook = este libro de cálculo o archivo comprimido está dañado o tiene contraseña ({ $error })
input-error-cells-out-of-order = este libro de cálculo está dañado: tiene las celdas desordenadas
input-error-damaged-workbook-fix = ábrelo con un programa de hojas de cálculo y vuelve a guardarlo como .xlsx, .ods o CSV

input-error-format = este tipo de archivo no se puede leer
    .workbook = es un libro de cálculo, pero aquí hace falta un texto
    .old-excel = es un libro de Excel antiguo (.xls), y no se puede leer
    .binary-excel = es un libro binario de Excel (.xlsb), y no se puede leer
    .old-office = es un archivo de Office antiguo (como .xls o .doc) o con contraseña, y no se puede leer
    .protected-office = este archivo de Office tiene contraseña, así que no se puede leer
    .word = es un documento de Word, y no se puede leer
    .presentation = es una presentación de PowerPoint, y no se puede leer
    .open-document = es un texto, una presentación o un dibujo de OpenDocument, y no se puede leer
    .apple = es un archivo de Numbers, Pages o Keynote, de Apple, y no se puede leer
    .anki-package = es un paquete de Anki (.apkg), y no se puede leer
    .ebook = es un libro electrónico (EPUB), y no se puede leer
    .archive = es un archivo comprimido, y no se puede leer
    .pdf = es un PDF, y no se puede leer
    .rich-text = es texto enriquecido (RTF), y no se puede leer
    .picture = es una imagen, y no se puede leer
    .database = es una base de datos SQLite, y no se puede leer
    .puzzle = es un crucigrama ya hecho (.puz), y no se puede leer
input-error-save-as-table-fix = guárdalo o expórtalo como .xlsx, .ods, CSV o texto sin formato
input-error-anki-fix = en Anki, expórtalo como notas en texto plano
input-error-archive-fix = descomprímelo e indica uno de los archivos que contiene
