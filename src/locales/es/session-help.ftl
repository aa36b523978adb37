### Ayuda de las sentencias y de los comandos que afectan a toda la sesión.

session-help-load = Detecta qué contiene un archivo y se lo pasa a su juego.
session-help-save = Guarda toda la sesión. `load` vuelve a abrirla.
session-help-run = Ejecuta un script.
session-help-record = Guarda los comandos usados como script o como guía.
    .file = Termina el nombre en .ludo para un script, o en .md para una guía, que incluye también la salida.
session-help-undo = Deshace el último cambio, junto con lo que eligió al azar.
session-help-redo = Rehace lo que deshizo `undo`.
session-help-seed = Muestra o fija la semilla de los números aleatorios.
    .seed = Con la misma semilla y los mismos comandos salen siempre las mismas partidas.
session-help-lang = Muestra o cambia el idioma.
    .language = El idioma de las respuestas, la ayuda, las lecciones y los archivos exportados.
session-help-help = Explica un juego o un comando.
    .topic = Un juego, un comando o `commands`, que muestra todos los comandos.
    .command = La segunda palabra de un comando.
session-help-quit = Sale del programa.
session-help-exit = Equivale a `quit`.

session-help-let = Asigna un valor a una variable.
session-help-print = Muestra valores.
session-help-assert = Da un error si no se cumple la condición.
session-help-if = Ejecuta el cuerpo si se cumple la condición.
session-help-while = Repite el cuerpo mientras se cumpla la condición.
session-help-repeat = Ejecuta el cuerpo N veces.
session-help-for = Ejecuta el cuerpo una vez por cada valor.
session-help-trials = Repite el cuerpo con semillas distintas y muestra estadísticas.
    .times = Cuántas simulaciones se hacen por cada valor. Los resultados de una simulación son las variables que asigna el cuerpo o, si no hay ninguna, los campos de su última respuesta.
    .out = Guarda cada simulación en una fila (.csv o .xlsx), o dibuja un gráfico de cada resultado (.svg).

session-help-elif = Después de un `if` con bloque: ejecuta el cuerpo si esta es la primera condición que se cumple.
session-help-else = Después de un `if` con bloque: ejecuta el cuerpo si no se cumple ninguna condición.
session-help-break = Sale del bucle más interno.
session-help-continue = Pasa a la siguiente iteración del bucle más interno.
session-help-quiet = Ejecuta el cuerpo y muestra solo lo que imprime `print`.
session-help-def = Define una función. Sus parámetros y las variables que asigna son locales. Una función de un parámetro puede jugar como bot.
session-help-return = Termina la función y devuelve un valor.
