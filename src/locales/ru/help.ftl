### Страницы команды `help`.

help-group-session = Сеанс
help-group-statements = Операторы
help-overview =
    Без названия игры { $verbs } относятся к игре, указанной в приглашении.
    `help room` — правила игры, `help ask` — справка по команде, `help commands` — список всех команд, `demo` — список уроков.
help-game-next = `help { $game } new` — справка по команде, `demo { $game }` — урок.
help-example-label = Пример:
help-unknown-topic = справки по теме { $topic } нет
help-range = От { $least } до { $most }.
help-default = По умолчанию: { $default }.

help-original-wording = Игры выводят фразы из исходных заданий. Остальной текст остаётся на языке, который вы выбрали последним.

help-expression = Выражение. В нём могут быть числа, "текст", `true`, `false`, `null`, `+ - * / %`, `== != < <= > >=`, `in`, `and`, `or`, `not`, скобки, `len(x)`, `x[0]` и `x.field`. Имя обозначает переменную или поле последнего ответа, как его показывает `--json`.
help-values = Слова, числа, диапазон (`1..10`), маска файлов (`texts/*.txt`) или список (`$words`).
help-body = Тело: команды или операторы через `;` до конца строки. `$NAME` подставляет значение в команду.

help-parameter-encoding = Кодировка файла. Укажите её, если буквы читаются неправильно.
help-parameter-force = Заменить файл, если он уже есть.
help-parameter-all = Показать всё, даже если не помещается на экране.
