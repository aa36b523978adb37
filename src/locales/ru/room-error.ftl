### Ошибки «Побега из комнаты».

room-error-no-game = игра ещё не начата
room-error-no-game-fix = начните её командой `room new` или `room new maze`
room-error-only-for-maze = этот параметр есть только у лабиринта
room-error-only-for-maze-fix = напишите, например, `room new maze size=11`
room-error-only-for-levels = этот параметр относится к уровням, а не к карте
room-error-only-for-levels-fix = напишите, например, `room new level=2 at=0,1`
room-error-last-before-first = первый уровень — { $level }, поэтому последний не может быть меньше { $level }
room-error-not-a-cell = { $text } — не координаты клетки
room-error-not-a-cell-fix = напишите номера строки и столбца через запятую, например 0,1
room-error-outside = эта клетка за пределами поля
room-error-outside-fix = укажите строку от 0 до { $last_row } и столбец от 0 до { $last_column }
room-error-start-on-exit = в этой клетке выход
room-error-start-on-exit-fix = начните с любой другой клетки
room-error-player-there = в этой клетке стоите вы, поэтому в ней должен остаться пол
room-error-player-there-fix = сначала отойдите или выберите другую клетку
room-error-no-direction = { $word } — не направление
room-error-no-direction-fix = вводите вверх, вниз, вправо, влево, стороны света или буквы n, s, e, w
room-error-east-or-west = `o` означает восток или запад?
room-error-east-or-west-fix = введите `восток` или `запад`
room-error-output-too-large = вывод получился бы слишком большим: в исходном задании всё поле выводится после каждого шага
room-error-output-too-large-fix = делайте меньше шагов за раз или введите `lang ru`
