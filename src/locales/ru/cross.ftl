### Ответы «Кроссвордов».

cross-no-puzzle = Кроссворда ещё нет. Составьте его командой `cross new`.
cross-wrote-versions = Записан файл { $file } с вариантами { $letters }. Ответы — на последних страницах.

cross-across = По горизонтали
cross-down = По вертикали
cross-solution = Ответы
cross-clue-place = с клетки { $row },{ $column }
cross-more-clues = Ещё { $count }: `cross show { $label }`
cross-how-to-play =
    { $label ->
        [H] Ответ: `answer { $label } СЛОВО`. Подсказка: `hint`. Печать: `cross export лист.pdf`.
       *[other]
            Ответ: `answer { $label } СЛОВО`. Подсказка: `hint`. Печать: `cross export лист.pdf`.
            Буква a после номера — по горизонтали (across), d — по вертикали (down).
    }
cross-comb-uses-few = Слов в кроссворде: { $used } из { $count }. `cross new style=free` разместит все.

cross-right = <good>Верно:</good> { $label } — это { $answer }.
cross-hint = В слове { $label } буква № { $position } — <key>{ $letter }</key>.
cross-solved = <good>Кроссворд разгадан!</good> `cross new` составит следующий.
cross-revealed = Вот ответы. `cross new` составит следующий кроссворд.
cross-wrong-word = <bad>Нет:</bad> { $label } — не { $word }.
cross-wrong-accents = <bad>Нет:</bad> проверьте знаки над буквами, в этом кроссворде они важны.
cross-wrong-length =
    { $count ->
        [one] <bad>Нет:</bad> слово { $label } состоит из { $count } буквы, а { $word } — из { $typed }.
       *[other] <bad>Нет:</bad> слово { $label } состоит из { $count } букв, а { $word } — из { $typed }.
    }
cross-wrong-advice = <quiet>`hint { $label }` откроет одну букву.</quiet>
