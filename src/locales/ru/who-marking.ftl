### Проверка ученических программ для игры «Угадай, кто».

who-marking-check-example = Решает пример из задания
who-marking-check-one-left = Объявляет победу, если остался один персонаж
who-marking-check-several-left = Объявляет проигрыш, если осталось несколько
who-marking-check-one-then-nobody = Объявляет проигрыш, если остался один, а потом никого
who-marking-check-last-column = Читает последний столбец, за которым идёт перевод строки
who-marking-check-one-left-early = Продолжает игру, если один персонаж остался досрочно
who-marking-check-nobody-left-early = Объявляет проигрыш, если все выбыли досрочно
who-marking-check-every-attribute = Отвечает на вопрос о каждом признаке
who-marking-check-no = Отвечает на вопросы со значением NO

who-marking-no-names = Имена не найдены
who-marking-no-names-why = В выводе нет ни одного имени персонажа.
who-marking-wrong-roster = Неверный список всех персонажей
who-marking-wrong-roster-why = Вывод должен начинаться со списка всех персонажей.
who-marking-wrong-list = Неверный список после вопроса
who-marking-wrong-list-why = Список после вопроса { $number } ({ $attribute }) неверен.
who-marking-names-missing =
    { $count ->
        [1] Не хватает персонажа: { $names }.
       *[other] Не хватает персонажей: { $names }.
    }
who-marking-names-extra =
    { $count ->
        [1] В списке остался выбывший персонаж: { $names }.
       *[other] В списке остались выбывшие персонажи: { $names }.
    }
who-marking-extra-names-why = После списка для последнего вопроса выводятся лишние имена: { $names }.
who-marking-missing-list = Останавливается раньше времени
who-marking-missing-list-why = Нет списка после вопроса { $number } ({ $attribute }). Вот кто должен в нём быть: { $names }.

who-marking-nobody-left = В конце никого не остаётся, значит, игрок проигрывает.
who-marking-one-left = В конце остаётся только { $name }, значит, игрок выигрывает.
who-marking-several-left =
    { $count ->
        [one] В конце остаётся { $count } персонаж, значит, игрок проигрывает.
        [few] В конце остаётся { $count } персонажа, значит, игрок проигрывает.
        [many] В конце остаётся { $count } персонажей, значит, игрок проигрывает.
       *[other] В конце остаётся { $count } персонажа, значит, игрок проигрывает.
    }
who-marking-wrong-verdict = Неверный итог
who-marking-says-won = Программа сообщает, что игрок выиграл.
who-marking-says-lost = Программа сообщает, что игрок проиграл.
who-marking-no-verdict = Нет итога
who-marking-no-verdict-why = Программа об этом не сообщает.
who-marking-early-verdict = Подводит итог слишком рано
who-marking-early-verdict-why = Программа объявляет победу до последнего вопроса, а в итоге игра проиграна.

who-marking-line-missing = Вывод обрывается там, где в исходном задании выводится { $expected }.
who-marking-line-extra = После итога ничего быть не должно, а программа выводит ещё { $found }.

who-marking-nobody-left-wins = Победа, когда никого не осталось
    .advice = Игрок выигрывает, только если остался ровно один персонаж.
who-marking-several-left-win = Победа, когда осталось несколько
    .advice = Игрок выигрывает, только если остался ровно один персонаж.
who-marking-forgets-earlier-questions = Забывает прежние вопросы
    .advice = Похоже, программа каждый раз выбирает из всех персонажей. А выбирать нужно только из тех, кто остался.
who-marking-keeps-list-if-empty = Пропускает вопрос без совпадений
    .advice = Похоже, программа оставляет прежний список, когда под вопрос никто не подходит. А в этом случае не остаётся никого.
who-marking-stops-at-one = Останавливается на одном персонаже
    .advice = Похоже, программа останавливается, как только остаётся один персонаж. Итог подводят только после последнего вопроса.
who-marking-skips-last-question = Пропускает последний вопрос
    .advice = Похоже, программа пропускает последнюю строку файла с вопросами.
who-marking-skips-first-question = Пропускает первый вопрос
    .advice = Похоже, программа пропускает первую строку файла с вопросами. Заголовков в этом файле нет.
who-marking-line-break-in-last-column = Не убирает перевод строки
    .advice = Значения из последнего столбца ни с чем не совпадают. Прежде чем разбивать строку на части, уберите перевод строки в её конце.
who-marking-loses-first-character = Теряет первого персонажа
    .advice = Похоже, программа пропускает две строки в начале таблицы. Заголовки занимают только первую.
who-marking-loses-last-character = Теряет последнего персонажа
    .advice = Похоже, программа пропускает последнюю строку таблицы.
who-marking-removes-while-looping = Удаляет из списка во время обхода
    .advice = Похоже, программа удаляет персонажей из того же списка, по которому идёт цикл, и цикл пропускает следующего. Создавайте новый список.

who-marking-error-expected = персонажи в этом файле перечислены не так, как в исходном задании
who-marking-error-expected-fix = положите в папку теста файлы personaggi.txt и domande.txt
