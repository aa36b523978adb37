### Ошибки при поиске команды и ошибки команд, которые работают со всем сеансом.

session-error-unknown-command = команды { $word } нет
session-error-see-help-fix = список игр и команд покажет `help`
session-error-without-quotes-fix = напишите `{ $command }` без кавычек
session-error-ask-or-let-fix = перед вопросом пишите `ask`, а перед переменной — `let`
session-error-no-current-game = вы ещё ни во что не играли, поэтому в этой команде нужно назвать игру
session-error-write-one-of = напишите { $choices }
session-error-second-word-missing = после `{ $game }` нужно второе слово
session-error-second-word-unknown = у игры `{ $game }` нет команды { $word }
session-error-second-word-fix = попробуйте `{ $game } new`; после `{ $game }` может стоять { $choices }

session-error-nothing-to-undo = отменять нечего
session-error-nothing-to-redo = возвращать нечего
session-error-nothing-to-redo-fix = `redo` работает только после `undo`
session-error-save-as-script = `save` записывает JSON, а такое расширение бывает у файла с командами
session-error-save-as-script-fix = введите `record { $file }` или укажите расширение .json
session-error-record-format = по расширению файла не удаётся определить формат
session-error-record-format-fix = укажите .ludo для сценария или .md для конспекта
session-error-recording-too-large-fix = сохраните сеанс командой `save`

session-error-workbook-as-script = это таблица, а не сценарий
session-error-workbook-as-script-fix = прочитайте её командой `load`
session-error-scripts-too-deep = вложенность сценариев достигла предела: { $most }
session-error-scripts-too-deep-fix = проверьте, не запускает ли сценарий сам себя
session-error-too-many-commands =
    { $most ->
        [one] одна строка со всеми её циклами и сценариями может выполнить не больше { $most } команды
       *[other] одна строка со всеми её циклами и сценариями может выполнить не больше { $most } команд
    }
session-error-too-many-commands-fix = проверьте, нет ли бесконечного цикла, или уменьшите число повторений
