### The user's own bots: functions that get a turn and return a move.

bot-define-fix = un bot es una función de un solo parámetro: `def { $name }(turn):`
bot-wrong-parameters = `{ $function }` no puede ser un bot
bot-runs-command = el bot `{ $name }` no puede ejecutar comandos
bot-runs-command-fix = devuelve la jugada con `return`; `print` está permitido, y `print turn` muestra todo lo que sabe el bot
bot-forbidden-move = el bot `{ $name }` devolvió { $chosen }, pero { $reason }
bot-no-return = siempre debe terminar con `return` y una jugada
bot-not-a-text = una jugada es un texto
