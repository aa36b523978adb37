### Проверка ученических программ для «Побега из комнаты».

room-exercise-check-grid = Рисует поле
room-exercise-check-moves = Перемещает игрока
room-exercise-check-levels = Переходит с уровня на уровень
room-exercise-check-north-wall = Завершает игру при выходе за верхний край
room-exercise-check-south-wall = Завершает игру при выходе за нижний край
room-exercise-check-east-wall = Завершает игру при выходе за правый край
room-exercise-check-west-wall = Завершает игру при выходе за левый край
room-exercise-check-start-off-exit = Не ставит игрока сразу на выход
room-exercise-check-random-start = Выбирает старт случайно

room-exercise-slip-no-grid = Поле не выводится
room-exercise-slip-no-typed-moves = В протоколе нет ходов
room-exercise-slip-wrong-grid = Поле нарисовано неверно
room-exercise-slip-wrong-size = Комната слишком мала
room-exercise-slip-skips-level = Пропущен уровень
room-exercise-slip-starts-on-exit = Старт может совпасть с выходом
room-exercise-slip-fixed-start = Старт не случайный
room-exercise-slip-grid-not-redrawn = После хода поле не выводится
room-exercise-slip-swapped-axes = Перепутаны строки и столбцы
room-exercise-slip-reversed-move = Ход ведёт в обратную сторону
room-exercise-slip-wrong-move = Ход ведёт не в ту клетку
room-exercise-slip-game-ends-early = Игра заканчивается слишком рано
room-exercise-slip-level-ends-early = Уровень кончается до выхода
room-exercise-slip-exit-ignored = Выход не завершает уровень
room-exercise-slip-exit-loses = Выход считается проигрышем
room-exercise-slip-only-one-level = Есть только один уровень
room-exercise-slip-endless-levels = Нет последнего уровня
room-exercise-slip-wall-ignored = Шаг за край не завершает игру
room-exercise-slip-wall-wins = Шаг за край считается победой

room-exercise-step = В комнате { $side }×{ $side } ход { $letter } должен переместить G из { $from } в { $to }.
room-exercise-step-to-exit = В комнате { $side }×{ $side } ход { $letter } из { $from } ведёт к выходу и должен завершить уровень.
room-exercise-step-off-grid = В комнате { $side }×{ $side } ход { $letter } из { $from } ведёт за край поля и должен означать проигрыш.

room-exercise-drawn-at = Программа рисует G в клетке { $found }.
room-exercise-not-redrawn = Программа не рисует поле заново.
room-exercise-game-ends = Программа завершает игру.
room-exercise-level-ends = Программа считает уровень пройденным.
room-exercise-exit-ignored = Программа просит новый ход, не нарисовав следующую комнату.
room-exercise-only-one-level = Программа завершает игру, хотя дальше должен идти уровень 1 с комнатой 3×3.
room-exercise-goes-on = Программа просит новый ход.
room-exercise-goes-on-at = Программа продолжает игру и рисует G в клетке { $found }.
room-exercise-prints = Программа выводит { $text }.

room-exercise-no-grid = Поле не найдено. Его нужно выводить по строкам: G — игрок, U — выход, точка — пустая клетка.
room-exercise-no-typed-moves = После этого поля нет хода. В протоколе должно быть и то, что вводили с клавиатуры.
room-exercise-not-square = Поле не квадратное: клеток в каждой строке должно быть столько же, сколько строк.
room-exercise-no-player = На поле нет буквы G.
room-exercise-several-players = На поле несколько букв G.
room-exercise-exit-misplaced = На поле должна быть ровно одна буква U — в правом нижнем углу.
room-exercise-start-on-exit = В комнате { $side }×{ $side } игрок G с самого начала стоит на выходе. Выбирайте старт заново, пока не выпадет другая клетка.
room-exercise-start-hidden = В комнате { $side }×{ $side } с самого начала нет буквы G: скорее всего, игрока закрывает выход. Выбирайте старт заново, пока не выпадет другая клетка.
room-exercise-skips-level = Здесь должна быть комната { $side }×{ $side }, а программа рисует { $found }×{ $found }. Либо размер неверен, либо игрок сразу оказался на выходе и уровень тут же закончился.
room-exercise-wrong-size = Здесь должна быть комната { $side }×{ $side }, а программа рисует { $found }×{ $found }.
room-exercise-ends-before-move = Программа завершается раньше, чем игрок успевает сделать ход в этой комнате.
room-exercise-key-moves = Ввод { $key } — это не ход, поэтому игрок G должен остаться в клетке { $from }.
room-exercise-fewer-levels = Игра заканчивается после уровня { $level }, а при другом запуске уровней было больше. Возможно, на следующем уровне игрок сразу оказался на выходе.
room-exercise-endless = После уровня { $level } игра всё ещё идёт. Она должна закончиться, когда пройден последний уровень.
room-exercise-fixed-start = При каждом запуске, даже спустя несколько секунд, старт в комнате { $side }×{ $side } был в клетке { $start }. Он должен быть случайным.
