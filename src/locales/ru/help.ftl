### Страницы команды `help`.

help-group-play = Игры
help-group-teach = Обучение
help-group-explore = Исследование
help-purpose-game =
    { $game ->
        [who] «Угадай, кто»: задавайте вопросы командой `ask`.
        [chain] Игра в слова: называйте слова командой `say`.
        [room] Побег из комнаты: идите к выходу командой `move`.
        [cross] Кроссворды: отвечайте командой `answer`.
       *[hop] Прыжки по тексту: гонка двух игроков.
    }
help-purpose-hint = Дать подсказку. `solve` покажет решение.
help-purpose-play = Пройти комнату или кроссворд с клавиатуры.
help-purpose-undo = Отменить последний ход.
help-purpose-demo = Показать список уроков.
help-purpose-test = Проверить программу или оценить весь класс.
help-purpose-picture = Нарисовать игру для слайда или конспекта.
help-purpose-record = Сохранить команды как сценарий или конспект.
help-purpose-load = Загрузить свои слова, таблицу, карту или текст.
help-purpose-save = Сохранить все игры до следующего раза.
help-purpose-statements = Писать программы и ботов, как на Python.
help-purpose-trials = Повторить игру много раз и увидеть статистику.
help-purpose-lang = English, Deutsch, español, italiano, русский.
help-overview = `help room` — правила игры, `help ask` — описание команды, `help commands` — список всех команд.
help-game-next = Пока в приглашении указана эта игра, её название можно не писать перед { $verbs }. `help { $game } new` — справка по команде, `demo { $game }` — урок.
help-example-label = Пример:
help-unknown-topic = справки по теме { $topic } нет
help-range = От { $least } до { $most }.
help-default = По умолчанию: { $default }.

help-original-wording = Игры выводят фразы из исходных заданий. Остальной текст остаётся на языке, который вы выбрали последним.

help-expression = Выражение. В нём могут быть числа, "текст", `true`, `false`, `null`, `+ - * / %`, `== != < <= > >=`, `in`, `and`, `or`, `not`, `x[0]`, `x.field`, списки вроде `[1, 2]` и `[x * 2 for x in xs if x > 0]`, ваши функции и `len min max sorted sum abs round range lower upper random choice characters`. Имя обозначает переменную или поле последнего ответа, как его показывает `--json`.
help-values = Слова, числа, диапазон (`1..10`), маска файлов (`texts/*.txt`) или список (`range(3)`, `turn.words`).
help-body = Тело: команды или операторы в той же строке через `;` или в следующих строках с отступом. `$NAME` подставляет значение в команду.

help-parameter-encoding = Кодировка файла. Укажите её, если буквы читаются неправильно.
help-parameter-force = Заменить файл, если он уже есть.
help-parameter-all = Показать всё, даже если не помещается на экране.
