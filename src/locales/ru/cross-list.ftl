### Чтение списка слов с определениями.

cross-list-loaded =
    { $count ->
        [one] Загружено { $count } слово с определением. Начало списка:
        [few] Загружено { $count } слова с определениями. Начало списка:
        [many] Загружено { $count } слов с определениями. Начало списка:
       *[other] Загружено { $count } слова с определениями. Начало списка:
    }
cross-list-next = Попробуйте `cross new` или `cross new style=free`. Весь список: `cross list`.
cross-list-count =
    { $count ->
        [one] { $count } ответ
        [few] { $count } разных ответа
       *[other] { $count } разных ответов
    }
cross-list-word-column = Слова взяты из { $column }.
cross-list-clue-column = Определения взяты из { $column }. Чтобы выбрать другие столбцы, добавьте `word=` и `clue=` к команде `cross load`.
cross-list-column = столбца { $number }
cross-list-headed-column = столбца { $number } ({ $heading })
cross-list-shortened =
    { $count ->
        [one] У { $count } слова отброшены пометы и синонимы: например, { $word } прочитано как { $answer }.
       *[other] У { $count } слов отброшены пометы и синонимы: например, { $word } прочитано как { $answer }.
    }
cross-list-articles-kept = У многих слов есть артикль, и он тоже попадёт в сетку; `cross load` с `articles=drop` покажет его рядом с определением.

cross-list-skipped-no-clue = слово { $word } пропущено: у него нет определения
cross-list-skipped-unclear = запись { $word } пропущена: это может быть один ответ или несколько; добавьте `alternatives=first`, чтобы взять только первую часть, или `alternatives=join`, чтобы соединить все части в один ответ
cross-list-skipped-too-wide = строка { $line } пропущена: в ней больше ячеек, чем в других; возьмите в кавычки текст, в котором есть разделитель
cross-list-skipped-no-word = строка { $line } пропущена: в ней нет слова
cross-list-skipped-too-long =
    { $limit ->
        [one] слово { $word } пропущено: ответ не может быть длиннее { $limit } буквы
       *[other] слово { $word } пропущено: ответ не может быть длиннее { $limit } букв
    }
cross-list-skipped-no-letters = запись { $word } пропущена: в ней нет букв
cross-list-skipped-character = слово { $word } пропущено: символ { $character } нельзя вписать в сетку
cross-list-clue-has-answer = в определении к слову { $word } есть само это слово

cross-list-no-clues = слова с определениями не найдены
cross-list-no-clues-fix = напишите строки вида `КОШКА|Она мурлычет` или укажите разделитель, например `separator=space`
cross-list-unclear-fix = добавьте `alternatives=first`, чтобы взять только первую часть, или `alternatives=join`, чтобы соединить все части в один ответ
cross-list-same-column = слова и определения не могут быть в одном столбце
cross-list-same-column-fix = укажите в `word=` и `clue=` разные столбцы
cross-list-several-clues = определения могут быть в нескольких столбцах
cross-list-several-clues-fix = введите { $command } и добавьте { $choices }; для слов действует { $word }
