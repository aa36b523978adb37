### Обычные ответы «Игры в слова».

chain-theme = Тема
    .about-1 = животные из исходного задания
    .about-2 = города из исходного задания
    .about-3 = растения из исходного задания
    .about-en-animals = животные, по-английски
    .about-en-countries = страны, по-английски
    .about-ru-animals = животные, по-русски
    .about-ru-cities = города России, по-русски
    .about-ru-plants = растения, по-русски
    .about-it-countries = страны, по-итальянски
    .about-es-countries = страны, по-испански
    .about-de-countries = страны, по-немецки
    .about-it-animals = животные, по-итальянски
    .about-es-animals = животные, по-испански
    .about-de-animals = животные, по-немецки
    .about-ru-countries = страны, по-русски
    .about-en-world = города мира, по-английски
    .about-ru-world = города мира, по-русски
chain-column-words = Слов
chain-choose-theme = Выберите тему, например `chain new ru-animals`, или загрузите свой список командой `load`.
chain-loaded =
    { $count ->
        [one] Загружено { $count } слово. Начало списка: { $first }.
        [few] Загружено { $count } слова. Начало списка: { $first }.
        [many] Загружено { $count } слов. Начало списка: { $first }.
       *[other] Загружено { $count } слова. Начало списка: { $first }.
    }
chain-loaded-next = Начать игру: `chain new`.
chain-added = Слово { $word } добавлено.
chain-removed = Слово { $word } убрано.
chain-list-size =
    { $count ->
        [one] В списке { $count } слово.
        [few] В списке { $count } слова.
        [many] В списке { $count } слов.
       *[other] В списке { $count } слова.
    }
chain-edit-kept = `chain new` без темы начнёт следующую игру с изменённым списком.
chain-edit-for-this-game = Изменение действует до конца этой игры.
chain-unused =
    { $count ->
        [one] Осталось { $count } слово
        [few] Осталось { $count } слова
        [many] Осталось { $count } слов
       *[other] Осталось { $count } слова
    }
chain-unused-with-letter =
    { $count ->
        [one] Осталось { $count } слово на { $letter }
        [few] Осталось { $count } слова на { $letter }
        [many] Осталось { $count } слов на { $letter }
       *[other] Осталось { $count } слова на { $letter }
    }
chain-words-left-out = … ещё { $count } …

chain-heading =
    { $count ->
        [one] Список: <b>{ $list }</b> ({ $count } слово, bot={ $bot })
        [few] Список: <b>{ $list }</b> ({ $count } слова, bot={ $bot })
        [many] Список: <b>{ $list }</b> ({ $count } слов, bot={ $bot })
       *[other] Список: <b>{ $list }</b> ({ $count } слова, bot={ $bot })
    }
chain-bot-says = <second>Бот:</second> <b>{ $word }</b>
chain-you-open = Вы начинаете: назовите любое слово из списка (`say`).
chain-your-turn =
    { $count ->
        [one] Вам на { $letter } <quiet>(осталось { $count } слово)</quiet>.
        [few] Вам на { $letter } <quiet>(осталось { $count } слова)</quiet>.
        [many] Вам на { $letter } <quiet>(осталось { $count } слов)</quiet>.
       *[other] Вам на { $letter } <quiet>(осталось { $count } слова)</quiet>.
    }
chain-you-win =
    { $count ->
        [one] <good>Вы выиграли:</good> у бота нет слова на { $letter }. В цепочке { $count } слово.
        [few] <good>Вы выиграли:</good> у бота нет слова на { $letter }. В цепочке { $count } слова.
        [many] <good>Вы выиграли:</good> у бота нет слова на { $letter }. В цепочке { $count } слов.
       *[other] <good>Вы выиграли:</good> у бота нет слова на { $letter }. В цепочке { $count } слова.
    }
chain-you-lose = <bad>Вы проиграли:</bad> слов на { $letter } в списке не осталось. <quiet>Попробуйте `undo` или `chain new`.</quiet>
chain-you-resign = <bad>Вы сдались.</bad>
chain-words-not-said = Ещё можно было назвать: { $words }.

chain-refused-unknown = <bad>Нет:</bad> слова { $word } в списке нет.
chain-refused-used = <bad>Нет:</bad> слово { $word } уже было.
chain-refused-used-as = <bad>Нет:</bad> { $word } — то же, что { $said }, а это слово уже было.
chain-refused-letter = <bad>Нет:</bad> слово { $word } начинается не на ту букву.
chain-did-you-mean = Может быть, { $command }?
chain-may-add = <quiet>Чтобы разрешить это слово, введите { $command }.</quiet>

chain-heading-teams =
    { $count ->
        [one] Список: <b>{ $list }</b> ({ $count } слово)
        [few] Список: <b>{ $list }</b> ({ $count } слова)
        [many] Список: <b>{ $list }</b> ({ $count } слов)
       *[other] Список: <b>{ $list }</b> ({ $count } слова)
    }
chain-first-word = Первое слово: <b>{ $word }</b>
chain-team-opens = Начинает команда «<first>{ $team }</first>»: назовите любое слово из списка (`say`).
chain-team-turn =
    { $count ->
        [one] Команда «<first>{ $team }</first>», вам на { $letter } <quiet>(осталось { $count } слово)</quiet>.
        [few] Команда «<first>{ $team }</first>», вам на { $letter } <quiet>(осталось { $count } слова)</quiet>.
        [many] Команда «<first>{ $team }</first>», вам на { $letter } <quiet>(осталось { $count } слов)</quiet>.
       *[other] Команда «<first>{ $team }</first>», вам на { $letter } <quiet>(осталось { $count } слова)</quiet>.
    }
chain-scores = Счёт: { $scores }
chain-score-out = <quiet>{ $team } { $points } (вне игры)</quiet>
chain-team-resigns = <bad>Команда «{ $team }» сдаётся и выбывает.</bad>
chain-team-passes = Команда «{ $team }» пропускает ход.
chain-all-passed = Все команды пропустили ход, поэтому всё решают очки.
chain-all-passed-tie = Все команды пропустили ход. При равенстве очков побеждает та, что пропустила его последней.
chain-teams-out =
    { $count ->
        [1] Слов на { $letter } в списке не осталось, поэтому выбывает команда: { $teams }.
       *[other] Слов на { $letter } в списке не осталось, поэтому выбывают команды: { $teams }.
    }
chain-team-wins = <good>Побеждает команда «{ $team }».</good>
