### Errores al buscar un comando, y errores de los comandos que afectan a toda la sesión.

session-error-unknown-command = el comando { $word } no existe
session-error-see-help-fix = `help` muestra los juegos y los comandos
session-error-without-quotes-fix = escribe `{ $command }` sin comillas
session-error-ask-or-let-fix = escribe `ask` delante de una pregunta, o `let` delante de una variable
session-error-no-current-game = todavía no usaste ningún juego, así que este comando necesita el nombre de uno
session-error-write-one-of = escribe { $choices }
session-error-second-word-missing = `{ $game }` necesita una segunda palabra
session-error-second-word-unknown = `{ $game }` no tiene el comando { $word }
session-error-second-word-fix = prueba `{ $game } new`; después de `{ $game }` puede ir { $choices }

session-error-nothing-to-undo = no hay nada que deshacer
session-error-nothing-to-redo = no hay nada que rehacer
session-error-nothing-to-redo-fix = `redo` solo funciona después de `undo`
session-error-save-as-script = `save` escribe JSON, pero este nombre corresponde a un archivo de comandos
session-error-save-as-script-fix = usa `record { $file }`, o termina el nombre en .json
session-error-record-format = la extensión del archivo debe indicar el formato
session-error-record-format-fix = usa .ludo para un script o .md para una guía
session-error-recording-too-large-fix = usa `save` para conservar la sesión

session-error-workbook-as-script = este archivo es una tabla, no un script
session-error-workbook-as-script-fix = léelo con `load`
session-error-scripts-too-deep = hay { $most } niveles de scripts anidados, y ese es el límite
session-error-scripts-too-deep-fix = revisa si algún script se ejecuta a sí mismo
session-error-too-many-commands = una línea puede ejecutar como máximo { $most } comandos, contando sus bucles y sus scripts
session-error-too-many-commands-fix = revisa si hay un bucle infinito, o usa menos repeticiones
