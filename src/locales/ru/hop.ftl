### Ответы «Прыжков по тексту». Bella и Amira — две лягушки.

hop-result =
    { $rounds ->
        [one] { $winner } побеждает за { $rounds } раунд. Букв в тексте: { $letters }.
        [few] { $winner } побеждает за { $rounds } раунда. Букв в тексте: { $letters }.
        [many] { $winner } побеждает за { $rounds } раундов. Букв в тексте: { $letters }.
       *[other] { $winner } побеждает за { $rounds } раунда. Букв в тексте: { $letters }.
    }
hop-other-rules =
    { $rounds ->
        [one] При `rules={ $rules }` побеждает { $winner } за { $rounds } раунд.
        [few] При `rules={ $rules }` побеждает { $winner } за { $rounds } раунда.
        [many] При `rules={ $rules }` побеждает { $winner } за { $rounds } раундов.
       *[other] При `rules={ $rules }` побеждает { $winner } за { $rounds } раунда.
    }
hop-excerpt = Отрывок: буквы с { $first } по { $last } из { $total }.
hop-random = Буквы выбраны случайно, с теми же частотами, что в последнем тексте.
hop-loaded =
    { $count ->
        [one] Загружен текст из { $count } буквы. `hop` проведёт гонку, а `hop trace` покажет каждый прыжок.
       *[other] Загружен текст из { $count } букв. `hop` проведёт гонку, а `hop trace` покажет каждый прыжок.
    }
hop-more-lines =
    { $count ->
        [one] … и ещё { $count } строка
        [few] … и ещё { $count } строки
        [many] … и ещё { $count } строк
       *[other] … и ещё { $count } строки
    }

hop-column-round = Раунд
hop-column-letter = Буква
hop-column-value = Значение
hop-column-to = Куда
hop-out = финиш
hop-never-merge = Пути не сходятся, поэтому исход гонки неясен до последнего прыжка.
hop-merge =
    { $bella ->
        [one] Пути сходятся (<key>*</key>) на букве { $letter }: Bella попадает туда за { $bella } прыжок, Amira — за { $amira }.
        [few] Пути сходятся (<key>*</key>) на букве { $letter }: Bella попадает туда за { $bella } прыжка, Amira — за { $amira }.
        [many] Пути сходятся (<key>*</key>) на букве { $letter }: Bella попадает туда за { $bella } прыжков, Amira — за { $amira }.
       *[other] Пути сходятся (<key>*</key>) на букве { $letter }: Bella попадает туда за { $bella } прыжка, Amira — за { $amira }.
    }
hop-merge-lead = Дальше прыжки одинаковы, поэтому { $leader } остаётся впереди (принцип Крускала).
hop-merge-tie = Дальше прыжки одинаковы, а первой прыгает <first>Bella</first> (принцип Крускала).

hop-column-start = Старт
hop-column-hops = Прыжков
hop-column-joins = Сходится
hop-joins = с путём { $start } на букве { $letter }
hop-joins-none = ни с каким путём
hop-starts-merge = Все эти пути сходятся на букве { $letter } из { $total }, поэтому остаток текста уже не влияет на то, кто впереди.
hop-starts-do-not-merge = До конца текста эти пути так и не сходятся в один.
hop-starts-equal = С любого старта нужно одинаковое число прыжков, поэтому побеждает та, что прыгает первой.
hop-starts-differ =
    { $count ->
        [one] Разница между стартами — не больше { $count } прыжка.
       *[other] Разница между стартами — не больше { $count } прыжков.
    }
hop-starts-best =
    { $count ->
        [1] Лучший старт: { $starts }.
       *[other] Лучшие старты: { $starts }.
    }
