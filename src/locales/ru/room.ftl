### Ответы «Побега из комнаты».

room-level-heading = <b>Уровень { $level } из { $last }</b>, { $height }×{ $width }
room-heading = <b>Карта</b>, { $height }×{ $width }
room-part = (строки { $top }–{ $bottom }, столбцы { $left }–{ $right })
room-none-yet = Комнаты ещё нет. `room new` начнёт игру с уровня 0.
room-how-to-move = Доведите G до U: `move n` (↑), `move s` (↓), `move e` (→), `move w` (←).
room-no-exit-left = на карте не осталось выхода; добавьте его командой `room set ROW,COL exit`

room-after-move = После `move { $steps }`:
room-walls-hit =
    { $count ->
        [1] Вы упёрлись в стену.
        [few] Вы упёрлись в стену { $count } раза.
       *[other] Вы упёрлись в стену { $count } раз.
    }
room-level-done = Вы нашли выход с уровня { $level }.
room-steps-not-taken =
    { $count ->
        [one] { $count } шаг не сделан.
        [few] { $count } шага не сделаны.
        [many] { $count } шагов не сделано.
       *[other] { $count } шага не сделаны.
    }
room-won = <good>Победа:</good> вы выбрались! Теперь попробуйте `room new maze`.
room-lost = <bad>Вы проиграли</bad>. Введите `undo` или `room new`.
room-lost-off-grid = <bad>Вы проиграли</bad>: шагнули за край поля. Введите `undo` или `room new`.
room-lost-in-hole = <bad>Вы проиграли</bad>: провалились в яму. Введите `undo` или `room new`.

room-search-heading =
    <b>{ $search ->
        [bfs] Поиск в ширину
        [astar] Поиск A*
       *[dfs] Поиск в глубину
    }</b>  <second>+</second> раскрытые клетки  <key>→</key> путь
room-expanded-so-far = Раскрыто клеток: { $count }.
room-column-search = Поиск
room-column-steps = Шагов
room-column-expanded = Раскрыто
room-column-path = Путь
room-no-path = пути нет
room-hint =
    { $count ->
        [one] Попробуйте `move { $step }` ({ $arrow }). До выхода { $count } шаг.
        [few] Попробуйте `move { $step }` ({ $arrow }). До выхода { $count } шага.
        [many] Попробуйте `move { $step }` ({ $arrow }). До выхода { $count } шагов.
       *[other] Попробуйте `move { $step }` ({ $arrow }). До выхода { $count } шага.
    }
room-no-way-out = Отсюда до выхода не добраться.
