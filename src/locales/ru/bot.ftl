### The user's own bots: functions that get a turn and return a move.

bot-define-fix = бот — это функция с одним параметром: `def { $name }(turn):`
bot-wrong-parameters = `{ $function }` не может быть ботом
bot-runs-command = боту `{ $name }` нельзя выполнять команды
bot-runs-command-fix = верните ход с помощью `return`; `print` разрешён, а `print turn` показывает всё, что знает бот
bot-forbidden-move = бот `{ $name }` вернул { $chosen }, но { $reason }
bot-no-return = он всегда должен заканчиваться `return` с ходом
bot-not-a-text = ход должен быть текстом

bot-word-unknown = этого слова нет в списке
bot-word-used = это слово уже было
bot-word-wrong-letter = слово должно начинаться на «{ $letter }»
bot-word-fix = верните слово из `turn.words`
bot-question-unknown = это не вопрос и не имя
bot-question-useless = у всех оставшихся ответ на этот вопрос одинаковый
bot-question-compares = бот может спрашивать только об одном значении, без `<` и `>`
bot-question-fix = верните поле `question` одного из элементов `turn.questions` или имя из `turn.remaining`
bot-step-unknown = это не один шаг
bot-step-fix = верните "n", "s", "e" или "o" (запад); безопасные шаги перечислены в `turn.open`

bot-only-in-duel = `bot=` можно указать только для дуэли
bot-only-in-duel-fix = напишите `who new duel bot={ $name }`
bot-walk-heading = { $count ->
    [one] <b>{ $name }</b> после { $count } шага
    *[other] <b>{ $name }</b> после { $count } шагов
    }
bot-walk-won = <good>Бот дошёл до выхода.</good>
bot-walk-hole = <bad>Бот упал в яму.</bad>
bot-walk-off-grid = <bad>Бот вышел за край поля.</bad>
bot-walk-stopped = Бот пока не нашёл выход. `limit=` разрешает больше шагов.
bot-walk-is-shortest = Более короткого пути нет.
bot-walk-shortest = Длина кратчайшего пути — { $count }.
bot-walk-longer = Длина кратчайшего пути — { $count }. Путь бота длиннее в { $ratio } раза.
