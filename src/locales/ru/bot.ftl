### The user's own bots: functions that get a turn and return a move.

bot-define-fix = бот — это функция с одним параметром: `def { $name }(turn):`
bot-wrong-parameters = `{ $function }` не может быть ботом
bot-runs-command = боту `{ $name }` нельзя выполнять команды
bot-runs-command-fix = верните ход с помощью `return`; `print` разрешён, а `print turn` показывает всё, что знает бот
bot-forbidden-move = бот `{ $name }` вернул { $chosen }, но { $reason }
bot-no-return = он всегда должен заканчиваться `return` с ходом
bot-not-a-text = ход должен быть текстом
