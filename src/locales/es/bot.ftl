### The user's own bots: functions that get a turn and return a move.

bot-define-fix = un bot es una función de un solo parámetro: `def { $name }(turn):`
bot-wrong-parameters = `{ $function }` no puede ser un bot
bot-runs-command = el bot `{ $name }` no puede ejecutar comandos
bot-runs-command-fix = devuelve la jugada con `return`; `print` está permitido, y `print turn` muestra todo lo que sabe el bot
bot-forbidden-move = el bot `{ $name }` devolvió { $chosen }, pero { $reason }
bot-no-return = siempre debe terminar con `return` y una jugada
bot-not-a-text = una jugada es un texto

bot-word-unknown = esa palabra no está en la lista
bot-word-used = esa palabra ya se dijo
bot-word-wrong-letter = la palabra debe empezar con «{ $letter }»
bot-word-fix = devuelve una palabra de `turn.words`
bot-question-unknown = eso no es una pregunta ni un nombre
bot-question-useless = esa pregunta tiene la misma respuesta para todos los que quedan
bot-question-compares = un bot solo puede preguntar por un valor, no con `<` ni `>`
bot-question-fix = devuelve el campo `question` de un elemento de `turn.questions`, o un nombre de `turn.remaining`
bot-step-unknown = eso no es un solo paso
bot-step-fix = devuelve "n", "s", "e" u "o"; `turn.open` tiene los pasos seguros

bot-only-in-duel = `bot=` solo sirve para un duelo
bot-only-in-duel-fix = escribe `who new duel bot={ $name }`
bot-walk-heading = { $count ->
    [one] <b>{ $name }</b> después de { $count } paso
    *[other] <b>{ $name }</b> después de { $count } pasos
    }
bot-walk-won = <good>El bot llegó a la salida.</good>
bot-walk-hole = <bad>El bot cayó en un pozo.</bad>
bot-walk-off-grid = <bad>El bot se salió de la cuadrícula.</bad>
bot-walk-stopped = El bot todavía no encontró la salida. `limit=` permite más pasos.
bot-walk-is-shortest = Ningún camino es más corto.
bot-walk-shortest = El camino más corto tiene longitud { $count }.
bot-walk-longer = El camino más corto tiene longitud { $count }. El del bot mide { $ratio } veces esa longitud.
