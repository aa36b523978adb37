### El comando `mark` y lo que comparte con `test`.

mark-help-mark = Corrige las salidas guardadas de los programas entregados.
    .game = El ejercicio.
    .file = Los archivos con lo que imprimieron los programas, o sus carpetas.
    .case = La carpeta del caso con el que se ejecutaron los programas.
    .strict = Exige también la redacción del ejercicio original.
    .report = Guarda los veredictos en un archivo CSV o en un libro de Excel.

mark-column-file = Archivo
mark-column-verdict = Veredicto
mark-column-line = Línea
mark-column-why = Motivo
mark-excerpt = Fragmento de la salida:
mark-summary =
    { $count ->
        [one] { $count } salida
       *[other] { $count } salidas
    }: { $pass } bien, { $fail } mal y { $unreadable ->
        [one] { $unreadable } ilegible
       *[other] { $unreadable } ilegibles
    }.
mark-summary-in-folder =
    { $count ->
        [one] { $count } salida
       *[other] { $count } salidas
    } en { $folder }: { $pass } bien, { $fail } mal y { $unreadable ->
        [one] { $unreadable } ilegible
       *[other] { $unreadable } ilegibles
    }.

mark-slip-bad-file = El archivo no se puede leer
mark-bad-file = El archivo no se puede leer: { $cause }.
mark-not-a-file = No es un archivo normal.
mark-slip-no-output = No hay salida
mark-no-output = El archivo no contiene la salida de ningún programa.

mark-error-no-outputs = no hay archivos que corregir
mark-error-no-outputs-fix = indica las salidas, o la carpeta que las contiene
