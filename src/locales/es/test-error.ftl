### Errores y avisos de `test`.

test-error-no-program = falta indicar un programa
test-error-no-program-fix = indica un archivo o una carpeta, como en `test hop solucion.py`, o toda una clase con `class=`
test-error-not-a-class = no es una carpeta ni un archivo zip
test-error-empty-class = no contiene ninguna entrega
test-error-class-fix = indica una carpeta o un archivo zip con un elemento por estudiante
test-error-class-in-class = { $name } contiene las entregas de varios estudiantes
test-error-class-in-class-fix = indica ese mismo archivo con `class=`, o sácalo de la clase
test-error-class-too-large = las entregas de la clase ocupan más de { $size } MiB
test-error-class-too-large-fix = pruébalas por partes
test-error-empty-command = el comando está vacío
test-error-empty-command-fix = escríbelo entre comillas, como en `run="ruby main.rb"`
test-error-timeout-fix = indica un número de segundos entre `0.1` y `3600`
