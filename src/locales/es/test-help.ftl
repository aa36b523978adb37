### Ayuda de `test`.

test-help-test = Ejecuta los programas entregados y comprueba su lógica.
    .game = El ejercicio que resuelven los programas.
    .programs = Un archivo de código, un ejecutable, o una carpeta o un zip con una entrega.
    .class = Una carpeta o un zip en el que cada elemento es una entrega, como la descarga de Moodle.
    .cases = Cuántos casos recibe cada programa.
    .case = Una carpeta con un caso tuyo.
    .strict = Exige también la redacción del ejercicio original.
    .run = El comando que inicia el programa, para otros lenguajes de programación.
    .unconfined = Ejecuta los programas aunque este sistema no pueda aislarlos.
    .timeout = Cuántos segundos puede tardar un programa en cada caso o en cada jugada.
    .report = Guarda los resultados en este archivo .csv o .xlsx.
    .feedback = Guarda en esta carpeta una página web con comentarios para cada estudiante.
