### Чтение карты из файла.

room-map-symbols = Символы прочитаны так: { $list }.
room-map-meaning =
    { $meaning ->
        [wall] { $symbols } = стена
        [floor] { $symbols } = пол
        [hole] { $symbols } = яма
        [start] { $symbols } = старт
       *[exit] { $symbols } = выход
    }
room-map-space = пробел
room-map-skipped =
    { $count ->
        [1] Строка { $lines } не относится к карте.
       *[other] Строки { $lines } не относятся к карте.
    }
room-map-first-floor = Старт не отмечен, поэтому им стала первая клетка пола (`at={ $cell }`).
room-map-last-floor = Выход не отмечен, поэтому им стала последняя клетка пола (`to={ $cell }`).

room-map-empty-line = эта строка пуста; строки до и после неё прочитаны как одна карта
room-map-no-way-out = от старта нет пути к выходу; если карта прочитана неверно, добавьте `wall=`, `at=` или `to=` к команде `room load`

room-map-missing = карта не найдена
room-map-missing-fix = запишите карту по строкам символами G (старт), U (выход), . (пол), # (стена) и O (яма)
room-map-fix-with-symbols = { $fix }; символы прочитаны так: { $list }
room-map-zero-or-one = непонятно, что обозначает стену: 0 или 1
room-map-zero-or-one-fix = введите `room load FILE` и добавьте `wall=0` или `wall=1`
room-map-interrupted = эта строка не похожа на строку карты, хотя стоит посреди карты
room-map-interrupted-fix = исправьте строку или оставьте в файле только одну карту
room-map-too-large =
    { $most ->
        [one] карта слишком велика: сторона не может быть длиннее { $most } клетки
       *[other] карта слишком велика: сторона не может быть длиннее { $most } клеток
    }
room-map-unknown-symbol = непонятно, что означает символ { $symbol }
room-map-unknown-symbol-fix = исправьте символ или укажите стены, например `room load FILE wall=X`, и тогда остальные символы станут полом
room-map-no-such-wall = на карте нет таких символов: { $symbols }
room-map-no-such-wall-fix = напишите после `wall=` в точности те символы, что стоят в файле
room-map-long-cell = в клетке { $cell } этой строки должен быть ровно один символ
room-map-long-cell-fix = запишите в каждую клетку по одному символу
room-map-uneven =
    { $count ->
        [one] в этой строке { $count } клетка, а в первой — { $first }
        [few] в этой строке { $count } клетки, а в первой — { $first }
        [many] в этой строке { $count } клеток, а в первой — { $first }
       *[other] в этой строке { $count } клетки, а в первой — { $first }
    }
room-map-uneven-fix = сделайте все строки одинаковой длины
room-map-second-start = это уже второй старт
room-map-second-start-fix = оставьте один старт или выберите его: `room load FILE at=ROW,COL`
room-map-no-start = на карте нет старта
room-map-no-start-fix = отметьте его в файле или задайте так: `room load FILE at=ROW,COL`
room-map-no-exit = на карте нет выхода
room-map-no-exit-fix = отметьте его в файле или задайте так: `room load FILE to=ROW,COL`
room-map-not-floor = в этой клетке не пол
room-map-not-floor-fix = выберите клетку пола; строки и столбцы нумеруются с 0
room-map-exit-on-start = в этой клетке старт
room-map-exit-on-start-fix = поместите выход в любую другую клетку пола
