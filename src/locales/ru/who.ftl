### Ответы игры «Угадай, кто».

who-yes = <good>да</good>
who-no = <bad>нет</bad>
who-words-for-yes = да, д, ага, угу
who-words-for-no = нет, н, не, неа

who-character-count =
    { $count ->
        [one] { $count } персонаж
        [few] { $count } персонажа
        [many] { $count } персонажей
       *[other] { $count } персонажа
    }
who-left-after =
    { $asked ->
        [one] После { $asked } вопроса остаётся { $left } из { $total }
       *[other] После { $asked } вопросов остаётся { $left } из { $total }
    }
who-heading-name = Имя
who-heading-has = Приметы
who-ask-about = Признаки: { $attributes }
who-more-characters = `who show all` покажет и остальных: { $names }.
who-more-attributes = `who show all` покажет и другие признаки: { $attributes }.
who-name-column = Имена взяты из столбца { $heading }.

who-filter-start = Задавайте вопросы, пока не останется ровно один персонаж. Попробуйте { $example }.
who-step = <b>{ $number }. { $question }</b>: остаётся { $left } из { $total }
who-won-filter =
    { $asked ->
        [one] <good>Вы выиграли:</good> это { $name }. Вы задали { $asked } вопрос.
        [few] <good>Вы выиграли:</good> это { $name }. Вы задали { $asked } вопроса.
        [many] <good>Вы выиграли:</good> это { $name }. Вы задали { $asked } вопросов.
       *[other] <good>Вы выиграли:</good> это { $name }. Вы задали { $asked } вопроса.
    }
who-lost-nobody-left = <bad>Вы проиграли:</bad> никого не осталось. Введите `undo` или `who new`.
who-lost-several-left = <bad>Вы проиграли:</bad> остались { $names }, а для победы нужен ровно один персонаж.
who-only-twins = Остались только близнецы. Их не различить никаким вопросом.

who-choose-character = Загадайте одного из персонажей и не называйте его.
who-secret-start = Бот загадал персонажа. Задавайте вопросы (`ask`), а потом назовите его (`guess`). Ошибётесь — проиграете.
who-your-turn = Ваш ход: `ask`, `guess` или `hint`.
who-answer-yes = <b>{ $number }. { $question }?</b> <good>Да.</good> Остаётся { $left } из { $total }.
who-answer-no = <b>{ $number }. { $question }?</b> <bad>Нет.</bad> Остаётся { $left } из { $total }.
who-bot-has-left = У бота остаётся { $left } из { $total }.
who-question-about =
    .man = Ваш персонаж — мужчина?
    .woman = Ваш персонаж — женщина?
    .black = У вашего персонажа чёрные волосы?
    .red = У вашего персонажа рыжие волосы?
    .blond = У вашего персонажа светлые волосы?
    .brown = У вашего персонажа каштановые волосы?
    .white = У вашего персонажа седые волосы?
    .grey = У вашего персонажа серые волосы?
    .short = У вашего персонажа короткие волосы?
    .long = У вашего персонажа длинные волосы?
    .glasses = Ваш персонаж носит очки?
    .hat = Ваш персонаж носит шляпу?
    .moustache = У вашего персонажа есть усы?
    .beard = У вашего персонажа есть борода?
    .bald = Ваш персонаж лысый?
who-question-yes-no = У вашего персонажа есть признак { $attribute }?
who-question-value = У вашего персонажа признак { $attribute } имеет значение { $value }?
who-bot-asks = <second>Бот:</second> <b>{ $question }</b>  <quiet>`да` или `нет`</quiet>
who-bot-guesses = <second>Бот:</second> <b>Это { $names }?</b>  <quiet>`да` или `нет`</quiet>
who-bot-guesses-many = <second>Бот:</second> <b>Это кто-то из них: { $names }?</b>  <quiet>`да` или `нет`</quiet>
who-over = Игра окончена. `who new` начнёт новую.
who-won = <good>Вы выиграли.</good> Персонаж бота — { $secret }.
who-lost = <bad>Вы проиграли.</bad> Персонаж бота — { $secret }.
who-lost-to-twin = <bad>Вы проиграли.</bad> Персонаж бота — { $secret }, а { $guessed } — его близнец.
who-bot-found = <second>Бот отгадал вашего персонажа.</second>
who-bot-stopped = <second>Бот останавливается: у него остаётся { $left } из { $total }.</second>
who-bot-failed = <warning>Бот не может отгадать вашего персонажа.</warning> Под ваши ответы больше никто не подходит. `undo` отменит последний ответ.
who-you-asked =
    { $count ->
        [one] Вы задали { $count } вопрос.
        [few] Вы задали { $count } вопроса.
        [many] Вы задали { $count } вопросов.
       *[other] Вы задали { $count } вопроса.
    }
who-bot-asked =
    { $count ->
        [one] Бот задал { $count } вопрос.
        [few] Бот задал { $count } вопроса.
        [many] Бот задал { $count } вопросов.
       *[other] Бот задал { $count } вопроса.
    }
who-best-strategy = Число вопросов при лучшей стратегии: в среднем { $average }, в худшем случае { $worst }.
who-best-strategy-found = Число вопросов при лучшей из найденных стратегий: в среднем { $average }, в худшем случае { $worst }.
who-needed-for-secret = Для этого персонажа — { $count }.

who-heading-bot = Бот
who-heading-turn = Ход
who-heading-answer = Ответ
who-heading-left = Осталось
who-match-turns-not-shown =
    { $count ->
        [one] Начало партии ({ $count } ход) не показано.
        [few] Начало партии ({ $count } хода) не показано.
        [many] Начало партии ({ $count } ходов) не показано.
       *[other] Начало партии ({ $count } хода) не показано.
    }
who-match-first-wins =
    { $count ->
        [one] <first>Первый бот ({ $bot }) побеждает</first> за { $count } ход.
        [few] <first>Первый бот ({ $bot }) побеждает</first> за { $count } хода.
        [many] <first>Первый бот ({ $bot }) побеждает</first> за { $count } ходов.
       *[other] <first>Первый бот ({ $bot }) побеждает</first> за { $count } хода.
    }
who-match-second-wins =
    { $count ->
        [one] <second>Второй бот ({ $bot }) побеждает</second> за { $count } ход.
        [few] <second>Второй бот ({ $bot }) побеждает</second> за { $count } хода.
        [many] <second>Второй бот ({ $bot }) побеждает</second> за { $count } ходов.
       *[other] <second>Второй бот ({ $bot }) побеждает</second> за { $count } хода.
    }

who-edit-set = Теперь у персонажа <key>{ $name }</key> { $value }.
who-edit-add = Добавлен персонаж <key>{ $name }</key> с теми же признаками, что и { $other }.
who-edit-remove = Персонаж <key>{ $name }</key> убран.
who-edit-new-game =
    { $count ->
        [one] Начинается новая игра, в ней { $count } персонаж.
        [few] Начинается новая игра, в ней { $count } персонажа.
        [many] Начинается новая игра, в ней { $count } персонажей.
       *[other] Начинается новая игра, в ней { $count } персонажа.
    }
