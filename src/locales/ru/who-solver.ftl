### Ответы команд `who hint`, `who tree`, `who isolate` и `who odds`.

who-solver-heading-question = Вопрос
who-solver-heading-yes = Да
who-solver-heading-no = Нет
who-solver-heading-bits = Биты
who-solver-heading-needed = Нужно
who-solver-hint-legend = «Биты» — количество информации в ответе. «Нужно» — сколько вопросов в среднем придётся задать, считая этот.
who-solver-best = Лучший выбор: { $commands }
who-solver-best-found = Таблица слишком велика для доказательства. Лучшее из найденного: { $command }
who-solver-hint-nobody = Никого не осталось, и вопросы уже не помогут. `undo` отменит последний вопрос.
who-solver-hint-one = Вопросы больше не нужны: остаётся только { $name }.
who-solver-hint-twins = Вопросы не помогут: { $names } — близнецы.

who-solver-tree-title = «Угадай, кто»: дерево решений
who-solver-tree-question = { $question }?
who-solver-levels-shown =
    { $count ->
        [one] Показан только { $count } уровень. Всё дерево нарисует `who tree tree.svg`.
        [few] Показаны только { $count } уровня. Всё дерево нарисует `who tree tree.svg`.
        [many] Показано только { $count } уровней. Всё дерево нарисует `who tree tree.svg`.
       *[other] Показаны только { $count } уровня. Всё дерево нарисует `who tree tree.svg`.
    }
who-solver-tree-proven = <good>Доказано, что это дерево оптимально.</good>
who-solver-tree-inexact = <warning>Это приближённое решение: может найтись дерево и лучше.</warning>
who-solver-tree-cost =
    Для { $characters ->
        [one] { $characters } персонажа
       *[other] { $characters } персонажей
    } нужно в сумме { $total ->
        [one] { $total } вопрос
        [few] { $total } вопроса
        [many] { $total } вопросов
       *[other] { $total } вопроса
    }: в среднем { $average }, в худшем случае { $worst }.

who-solver-left = <quiet>осталось: { $count }</quiet>
who-solver-isolated =
    { $count ->
        [one] Чтобы выделить персонажа { $name }, нужно задать { $count } вопрос.
        [few] Чтобы выделить персонажа { $name }, нужно задать { $count } вопроса.
        [many] Чтобы выделить персонажа { $name }, нужно задать { $count } вопросов.
       *[other] Чтобы выделить персонажа { $name }, нужно задать { $count } вопроса.
    }
who-solver-fewest = Меньшим числом вопросов не обойтись.
who-solver-maybe-fewer = Возможно, хватит и меньшего числа вопросов: перебор дошёл до предела.
who-solver-not-isolated =
    { $count ->
        [1] Персонажа { $name } выделить нельзя: с ним всегда остаётся близнец { $twins }.
       *[other] Персонажа { $name } выделить нельзя: с ним всегда остаются близнецы { $twins }.
    }
who-solver-only-twins-left =
    { $count ->
        [one] Чтобы исключить всех остальных, нужно задать { $count } вопрос.
        [few] Чтобы исключить всех остальных, нужно задать { $count } вопроса.
        [many] Чтобы исключить всех остальных, нужно задать { $count } вопросов.
       *[other] Чтобы исключить всех остальных, нужно задать { $count } вопроса.
    }

who-solver-heading-wins = Побед
who-solver-percent = { $number }%
who-solver-odds-of-first =
    { $pairs ->
        [one] При оптимальной игре обеих сторон первый игрок выигрывает для { $wins } из { $pairs } пары загаданных персонажей ({ $percent }).
       *[other] При оптимальной игре обеих сторон первый игрок выигрывает для { $wins } из { $pairs } пар загаданных персонажей ({ $percent }).
    }
who-solver-your-odds =
    { $pairs ->
        [one] При оптимальной игре обеих сторон вы выигрываете для { $wins } из { $pairs } пары загаданных персонажей ({ $percent }).
       *[other] При оптимальной игре обеих сторон вы выигрываете для { $wins } из { $pairs } пар загаданных персонажей ({ $percent }).
    }
