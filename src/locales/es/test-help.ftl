### Ayuda de `test`.

test-help-test = Ejecuta los programas entregados y comprueba su lógica.
    .game = El ejercicio que resuelven los programas.
    .programs = Un archivo de código, un ejecutable, o una carpeta o un zip con una entrega.
    .class = Una carpeta o un zip en el que cada elemento es una entrega, como la descarga de Moodle.
    .cases = Cuántos casos recibe cada programa.
    .case = Una carpeta con un caso tuyo.
    .strict = Exige también la redacción del ejercicio original.
    .run = El comando que inicia el programa, para otros lenguajes de programación.
    .before = Una línea que se escribe antes de empezar el juego. Pon `|` entre varias líneas.
    .unconfined = Ejecuta los programas aunque este sistema no pueda aislarlos.
    .timeout = Cuántos segundos puede tardar un programa en cada caso o en cada jugada.
    .report = Guarda los resultados en este archivo .csv o .xlsx.
    .gradebook = La hoja de calificaciones de Moodle o de Canvas. El informe es entonces este archivo con las calificaciones puestas.
    .column = La columna de la hoja de calificaciones que recibe las calificaciones.
    .feedback = Escribe una página web para cada estudiante en esta carpeta, o en este archivo zip para Moodle.
