### Ошибки и предупреждения «Кроссвордов».

cross-error-comb-words = число слов можно задать только для свободного кроссворда
cross-error-comb-words-fix = добавьте `style=free`
cross-error-no-long-word =
    { $count ->
        [one] для кроссворда-гребёнки нужно слово не короче { $count } буквы, а в списке такого нет
       *[other] для кроссворда-гребёнки нужно слово не короче { $count } букв, а в списке такого нет
    }
cross-error-no-long-word-fix = добавьте слово подлиннее или введите `cross new style=free`
cross-error-no-comb = из этого списка кроссворд-гребёнку не составить: не хватает слов, чтобы пересечь { $words } в каждой второй или третьей букве
cross-error-no-comb-fix = добавьте слова, у которых есть общие буквы с длинными словами, или введите `cross new style=free`
cross-error-short-words = в списке нет ни одного слова хотя бы из двух букв
cross-error-short-words-fix = загрузите список со словами подлиннее

cross-error-short-list =
    { $count ->
        [one] в списке всего { $count } слово
        [few] в списке всего { $count } слова
        [many] в списке всего { $count } слов
       *[other] в списке всего { $count } слова
    }
cross-error-left-out-short =
    { $count ->
        [1] слово { $words } не вошло в кроссворд: оно занимает всего одну клетку
       *[other] слова { $words } не вошли в кроссворд: каждое занимает всего одну клетку
    }
cross-error-left-out-unshared =
    { $count ->
        [1] слово { $words } не вошло в кроссворд: у него нет общих букв со словами в сетке
       *[other] слова { $words } не вошли в кроссворд: у них нет общих букв со словами в сетке
    }
cross-error-left-out-no-room =
    { $count ->
        [1] слово { $words } не вошло в кроссворд: при любом пересечении оно касалось бы других слов
       *[other] слова { $words } не вошли в кроссворд: при любом пересечении они касались бы других слов
    }
cross-error-right-to-left = в файле { $ending } нельзя сохранить кроссворд, который читается справа налево

cross-error-no-puzzle = кроссворда ещё нет
cross-error-no-puzzle-fix = составьте его командой `cross new`
cross-error-unknown-label = нет слова с меткой { $label }
cross-error-unknown-label-fix = есть такие метки: { $labels }
cross-error-two-words = под этим номером есть слово и по горизонтали, и по вертикали
cross-error-two-words-fix = напишите { $labels }
cross-error-nothing-hidden = закрытых букв не осталось
cross-error-nothing-hidden-fix = `cross show` покажет, что ещё не отгадано, а `cross new` составит новый кроссворд

cross-error-ending = по расширению файла не удаётся определить формат
cross-error-ending-fix = укажите расширение { $endings }
cross-error-versions-format = в файл { $ending } помещается только один вариант кроссворда
cross-error-versions-format-fix = выберите формат .pdf или .svg либо уберите `versions=`
cross-error-few-versions =
    { $count ->
        [one] из этих слов удалось составить только { $count } вариант
        [few] из этих слов удалось составить только { $count } варианта
        [many] из этих слов удалось составить только { $count } вариантов
       *[other] из этих слов удалось составить только { $count } варианта
    }
cross-error-few-versions-fix = напишите `versions={ $count }` или составьте кроссворд, в котором больше слов
cross-error-long-title = название не помещается вверху страницы
cross-error-long-title-fix = сократите название
cross-error-format-fix = выберите формат { $ending }
cross-error-puz-letter = в { $place } есть буква { $letter }, а в сетке файла .puz допустимы только западноевропейские буквы
cross-error-puz-mixture = в файле .puz не могут быть одновременно { $accented } в сетке и { $letter } в { $place }
cross-error-puz-size = размер сетки — { $width } на { $height }, а в файле .puz сторона не может быть длиннее 255 клеток

## Значения $place. Они стоят после предлога «в», поэтому нужен предложный падеж.

cross-error-place-title = названии
cross-error-place-clue = определении к слову { $entry }
cross-error-place-answer = слове { $entry }
