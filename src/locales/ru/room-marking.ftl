### Проверка ученических программ для «Побега из комнаты».

room-marking-check-grid = Рисует поле
room-marking-check-moves = Перемещает игрока
room-marking-check-levels = Переходит с уровня на уровень
room-marking-check-north-wall = Завершает игру при выходе за верхний край
room-marking-check-south-wall = Завершает игру при выходе за нижний край
room-marking-check-east-wall = Завершает игру при выходе за правый край
room-marking-check-west-wall = Завершает игру при выходе за левый край
room-marking-check-start-off-exit = Не ставит игрока сразу на выход
room-marking-check-random-start = Выбирает старт случайно

room-marking-slip-no-grid = Поле не выводится
room-marking-slip-no-typed-moves = В протоколе нет ходов
room-marking-slip-wrong-grid = Поле нарисовано неверно
room-marking-slip-wrong-size = Комната слишком мала
room-marking-slip-skips-level = Пропущен уровень
room-marking-slip-starts-on-exit = Старт может совпасть с выходом
room-marking-slip-fixed-start = Старт не случайный
room-marking-slip-grid-not-redrawn = После хода поле не выводится
room-marking-slip-swapped-axes = Перепутаны строки и столбцы
room-marking-slip-reversed-move = Ход ведёт в обратную сторону
room-marking-slip-wrong-move = Ход ведёт не в ту клетку
room-marking-slip-game-ends-early = Игра заканчивается слишком рано
room-marking-slip-level-ends-early = Уровень кончается до выхода
room-marking-slip-exit-ignored = Выход не завершает уровень
room-marking-slip-exit-loses = Выход считается проигрышем
room-marking-slip-only-one-level = Есть только один уровень
room-marking-slip-endless-levels = Нет последнего уровня
room-marking-slip-wall-ignored = Шаг за край не завершает игру
room-marking-slip-wall-wins = Шаг за край считается победой

room-marking-step = В комнате { $side }×{ $side } ход { $letter } должен переместить G из { $from } в { $to }.
room-marking-step-to-exit = В комнате { $side }×{ $side } ход { $letter } из { $from } ведёт к выходу и должен завершить уровень.
room-marking-step-off-grid = В комнате { $side }×{ $side } ход { $letter } из { $from } ведёт за край поля и должен означать проигрыш.

room-marking-drawn-at = Программа рисует G в клетке { $found }.
room-marking-not-redrawn = Программа не рисует поле заново.
room-marking-game-ends = Программа завершает игру.
room-marking-level-ends = Программа считает уровень пройденным.
room-marking-exit-ignored = Программа просит новый ход, не нарисовав следующую комнату.
room-marking-only-one-level = Программа завершает игру, хотя дальше должен идти уровень 1 с комнатой 3×3.
room-marking-goes-on = Программа просит новый ход.
room-marking-goes-on-at = Программа продолжает игру и рисует G в клетке { $found }.
room-marking-prints = Программа выводит { $text }.

room-marking-no-grid = Поле не найдено. Его нужно выводить по строкам: G — игрок, U — выход, точка — пустая клетка.
room-marking-no-typed-moves = После этого поля нет хода. В протоколе должно быть и то, что вводили с клавиатуры.
room-marking-not-square = Поле не квадратное: клеток в каждой строке должно быть столько же, сколько строк.
room-marking-no-player = На поле нет буквы G.
room-marking-several-players = На поле несколько букв G.
room-marking-exit-misplaced = На поле должна быть ровно одна буква U — в правом нижнем углу.
room-marking-start-on-exit = В комнате { $side }×{ $side } игрок G с самого начала стоит на выходе. Выбирайте старт заново, пока не выпадет другая клетка.
room-marking-start-hidden = В комнате { $side }×{ $side } с самого начала нет буквы G: скорее всего, игрока закрывает выход. Выбирайте старт заново, пока не выпадет другая клетка.
room-marking-skips-level = Здесь должна быть комната { $side }×{ $side }, а программа рисует { $found }×{ $found }. Либо размер неверен, либо игрок сразу оказался на выходе и уровень тут же закончился.
room-marking-wrong-size = Здесь должна быть комната { $side }×{ $side }, а программа рисует { $found }×{ $found }.
room-marking-ends-before-move = Программа завершается раньше, чем игрок успевает сделать ход в этой комнате.
room-marking-key-moves = Ввод { $key } — это не ход, поэтому игрок G должен остаться в клетке { $from }.
room-marking-fewer-levels = Игра заканчивается после уровня { $level }, а при другом запуске уровней было больше. Возможно, на следующем уровне игрок сразу оказался на выходе.
room-marking-endless = После уровня { $level } игра всё ещё идёт. Она должна закончиться, когда пройден последний уровень.
room-marking-fixed-start = При каждом запуске, даже спустя несколько секунд, старт в комнате { $side }×{ $side } был в клетке { $start }. Он должен быть случайным.
