### Resultados de `test`.

test-summary-pass =
    { $count ->
        [one] <good>El programa pasa la comprobación.</good>
       *[other] <good>El programa pasa las { $count } comprobaciones.</good>
    }
test-summary-fail =
    { $count ->
        [one] <bad>El programa pasa { $passed } de { $count } comprobación.</bad>
       *[other] <bad>El programa pasa { $passed } de las { $count } comprobaciones.</bad>
    }
test-summary-broken = <bad>No se pudo probar el programa.</bad>
test-input-file = Falla con este { $file }:
test-excerpt = Fragmento de la salida:
test-more-lines =
    { $count ->
        [one] <quiet>({ $count } línea más)</quiet>
       *[other] <quiet>({ $count } líneas más)</quiet>
    }

test-column-name = Nombre
test-column-verdict = Veredicto
test-column-checks = Pasa
test-column-slip = Fallo
test-column-programs = Programas
test-column-commonest = Fallos más comunes
test-class-summary = Programas correctos: { $passed } de { $count }.
test-feedback-hint = Agrega `feedback=DIR` para dar a cada estudiante una página sobre su fallo.
test-wrote-feedback =
    { $count ->
        [one] Se guardó { $count } página de comentarios en { $folder }.
       *[other] Se guardaron { $count } páginas de comentarios en { $folder }.
    }

test-cannot-read = No se puede leer el archivo { $file }. Puede que esté dañado, cifrado o dentro de demasiados archivos zip.
test-too-large = La entrega es demasiado grande. Puede tener como máximo { $size } MiB y { $files } archivos, sin contar documentos ni imágenes.
