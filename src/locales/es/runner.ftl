runner-no-program = No se encontró ningún programa en Python, C, C++, Java, JavaScript o Rust, ni un ejecutable para este sistema. Para otro lenguaje, indica el comando con `run=`.
runner-missing-tool = Este programa necesita { $tool }, que no está instalado en este equipo.
runner-does-not-build = El programa no compila: { $error }
runner-build-too-long = El compilador no terminó en { $seconds } segundos.
runner-cannot-start = No se pudo iniciar el programa: { $error }
runner-ignores-input = El programa no leyó los archivos de entrada que recibió.
runner-timeout = Se agotó el tiempo: después de { $seconds } s, el programa seguía en marcha. Puede que tenga un bucle infinito.
runner-output-limit = El programa imprimió más de { $size } MiB. Puede que tenga un bucle infinito.
runner-memory-limit = El programa se quedó sin memoria. Puede usar como máximo { $size } MiB.
runner-process-limit = El programa inició más de { $count } procesos.

runner-segmentation-fault = violación de segmento. Busca un índice fuera de rango, un puntero nulo o una recursión infinita.
runner-arithmetic-error = operación aritmética no válida. Busca una división por cero.
runner-aborted = se abortó la ejecución. Busca una escritura fuera de rango, o memoria que se libera dos veces.
runner-signal = el sistema lo detuvo con la señal { $number }.

runner-slip-no-program = No hay programa
runner-slip-cannot-read = Los archivos no se pueden leer
runner-slip-missing-tool = El lenguaje no está instalado
runner-slip-does-not-build = No compila
runner-slip-cannot-start = No se inicia
runner-slip-ignores-input = No lee los archivos de entrada

runner-missing-library = El programa necesita algo que aquí falta: { $error }. Instálalo, o indica con `run=` un comando que lo tenga.
runner-may-be-too-old = (Puede que necesite una versión más reciente del lenguaje. Instálala, o indica su comando con `run=`.)
runner-tested-with = (Probado con { $version }.)
runner-missing-data = El programa se probó sin { $files }, porque podría copiar al informe o a la página un archivo que está a su lado. Indica su carpeta para probarlo con todos sus archivos.
runner-taken-along = De la carpeta del programa también se copió: { $files }.
runner-recoded = El programa recibió en UTF-8: { $files }.
runner-disk-limit = El programa escribió demasiado en archivos. Su carpeta puede ocupar como máximo { $size } MiB. Puede que tenga un bucle infinito.
runner-slip-missing-library = Necesita una biblioteca o una versión más reciente
runner-slip-missing-data = Probado sin sus archivos de datos
runner-slip-page-limit = No se puede ejecutar en la página web
runner-cannot-confine = este sistema no puede aislar los programas, así que podrían leer y modificar tus archivos y usar la red
runner-cannot-confine-fix = prueba los programas de Python sin riesgo en la página web, ludoteca.html; o agrega `unconfined` si confías en ellos
runner-unusable-disk = los programas no se pueden ejecutar en la carpeta temporal { $folder }: { $error }
runner-unusable-disk-fix = libera espacio en ese disco, o pon otra carpeta en la variable de entorno TMPDIR (TMP en Windows)
