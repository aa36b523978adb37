### El texto de `--help` y los errores en las opciones del programa.

cli-about = Una consola con cinco juegos para el aula.
cli-form-shell = Abre la consola. Lo que llega por una tubería se ejecuta como un script.
cli-form-command = Ejecuta un comando, como `ludoteca cross new -s`.
cli-form-script = Ejecuta un script.
cli-form-help = Muestra los juegos y sus comandos.
cli-flag = Las opciones pueden ir antes o después del comando. `--` marca dónde terminan.
    .e = Ejecuta un comando. Esta opción se puede repetir.
    .i = Deja la consola abierta después de los comandos.
    .seed = Fija la semilla de los números aleatorios.
    .lang = Elige el idioma, o la redacción de los ejercicios originales.
    .color = Por defecto es auto, que depende de la terminal y de NO_COLOR.
    .json = Imprime un objeto JSON por cada comando.
    .echo = Muestra cada comando antes de su salida.
    .keep_going = Continúa aunque falle un comando.
    .allow_run = Permite usar `test` en scripts, lecciones y guías.
    .allow_files = Les permite leer y reemplazar cualquier archivo.
    .completions = Imprime un script de autocompletado.
    .help = Imprime esta ayuda.
    .version = Imprime la versión.
cli-details =
    El código de salida es 1 si falla un comando, 2 si una opción es incorrecta y 3 si un programa no pasa las pruebas.
    LUDOTECA_LANG fija el idioma por defecto.
    LUDOTECA_HISTORY indica el archivo del historial. Por defecto es ~/.ludoteca_history.

cli-unknown-flag = la opción { $flag } no existe
cli-unknown-flag-fix = `--help` muestra las opciones
cli-flag-takes-no-value = { $flag } no lleva ningún valor
cli-flag-needs-value = { $flag } necesita un valor
cli-not-unicode = el argumento { $argument } no es Unicode válido
cli-not-unicode-fix = cambia el nombre del archivo
cli-output-unwritable = no se puede escribir la salida ({ $error })
