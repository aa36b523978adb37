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

test-no-program = No se encontró ningún programa en Python, C, C++, Java, JavaScript o Rust, ni un ejecutable para este sistema. Para otro lenguaje, indica el comando con `run=`.
test-cannot-read = No se puede leer el archivo { $file }. Puede que esté dañado, cifrado o dentro de demasiados archivos zip.
test-too-large = La entrega es demasiado grande. Puede tener como máximo { $size } MiB y { $files } archivos, sin contar documentos ni imágenes.
test-missing-tool = Este programa necesita { $tool }, que no está instalado en este equipo.
test-does-not-build = El programa no compila: { $error }
test-build-too-long = El compilador no terminó en { $seconds } segundos.
test-cannot-start = No se pudo iniciar el programa: { $error }
test-ignores-input = El programa no leyó los archivos de entrada que recibió.
test-timeout = Se agotó el tiempo: después de { $seconds } s, el programa seguía en marcha. Puede que tenga un bucle infinito.
test-output-limit = El programa imprimió más de { $size } MiB. Puede que tenga un bucle infinito.
test-memory-limit = El programa se quedó sin memoria. Puede usar como máximo { $size } MiB.
test-process-limit = El programa inició más de { $count } procesos.

test-segmentation-fault = violación de segmento. Busca un índice fuera de rango, un puntero nulo o una recursión infinita.
test-arithmetic-error = operación aritmética no válida. Busca una división por cero.
test-aborted = se abortó la ejecución. Busca una escritura fuera de rango, o memoria que se libera dos veces.
test-signal = el sistema lo detuvo con la señal { $number }.

test-slip-no-program = No hay programa
test-slip-cannot-read = Los archivos no se pueden leer
test-slip-missing-tool = El lenguaje no está instalado
test-slip-does-not-build = No compila
test-slip-cannot-start = No se inicia
test-slip-ignores-input = No lee los archivos de entrada
