### Чтение списка слов с определениями.

cross-list-loaded =
    { $count ->
        [one] Загружено { $count } слово с определением. Начало списка:
        [few] Загружено { $count } слова с определениями. Начало списка:
        [many] Загружено { $count } слов с определениями. Начало списка:
       *[other] Загружено { $count } слова с определениями. Начало списка:
    }
cross-list-next = Попробуйте `cross new` или `cross new style=free`.
cross-list-word-column = Слова взяты из { $column }.
cross-list-clue-column = Определения взяты из { $column }. Чтобы выбрать другие столбцы, добавьте `word=` и `clue=` к команде `cross load`.
cross-list-column = столбца { $number }
cross-list-headed-column = столбца { $number } ({ $heading })
cross-list-shortened =
    { $count ->
        [one] У { $count } слова отброшены пометы и синонимы: например, { $word } прочитано как { $answer }.
       *[other] У { $count } слов отброшены пометы и синонимы: например, { $word } прочитано как { $answer }.
    }

cross-list-skipped-header = строка { $line } пропущена: она похожа на строку заголовков
cross-list-skipped-heading = строка { $line } пропущена: она похожа на заголовок или комментарий
cross-list-skipped-no-clue = слово { $word } пропущено: у него нет определения
cross-list-skipped-too-long =
    { $limit ->
        [one] слово { $word } пропущено: ответ не может быть длиннее { $limit } буквы
       *[other] слово { $word } пропущено: ответ не может быть длиннее { $limit } букв
    }
cross-list-skipped-no-letters = запись { $word } пропущена: в ней нет букв
cross-list-skipped-character = слово { $word } пропущено: символ { $character } нельзя вписать в сетку
cross-list-clue-has-answer = в определении к слову { $word } есть само это слово
cross-list-clues-may-come-first = возможно, определения стоят перед словами; если так, добавьте `word=2` к команде `cross load`

cross-list-no-clues = слова с определениями не найдены
cross-list-no-clues-fix = запишите строки в виде `КОШКА|Она мурлычет` или укажите разделитель: `separator=`
cross-list-no-such-column = столбца { $column } нет
cross-list-choose-column-fix = укажите номер от 1 до { $count }, а если в первой строке стоят заголовки — { $choices }
cross-list-same-column = слова и определения не могут быть в одном столбце
cross-list-same-column-fix = укажите в `word=` и `clue=` разные столбцы
cross-list-row-too-wide = в этой строке больше ячеек, чем в строке заголовков
cross-list-row-too-wide-fix = если в определении есть разделитель, возьмите определение в кавычки
