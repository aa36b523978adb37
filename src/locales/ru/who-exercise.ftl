### Проверка ученических программ для игры «Угадай, кто».

who-exercise-check-example = Не делает других ошибок в примере из задания
who-exercise-check-roster = Сначала выводит всех персонажей
who-exercise-check-lists = После каждого вопроса выводит тех, кто подходит под все заданные вопросы
who-exercise-check-ordinary = Проводит игру со случайными вопросами
who-exercise-check-one-left = Объявляет победу, если остался один персонаж
who-exercise-check-several-left = Объявляет проигрыш, если осталось несколько
who-exercise-check-one-then-nobody = Объявляет проигрыш, если никого не осталось
who-exercise-check-last-column = Читает последний столбец, за которым идёт перевод строки
who-exercise-check-one-left-early = Продолжает игру, если один персонаж остался досрочно
who-exercise-check-nobody-left-early = Оставляет список пустым, когда никого не осталось
who-exercise-check-every-attribute = Отвечает на вопрос о каждом признаке
who-exercise-check-no = Отвечает на вопросы со значением NO

who-exercise-slip-no-names = Имена не найдены
who-exercise-no-names = В выводе нет ни одного имени персонажа.
who-exercise-slip-wrong-roster = Неверный список всех персонажей
who-exercise-wrong-roster = Вывод должен начинаться со списка всех персонажей.
who-exercise-slip-wrong-list = Неверный список после вопроса
who-exercise-wrong-list = Список после вопроса { $number } ({ $attribute }) неверен.
who-exercise-names-missing =
    { $count ->
        [1] Не хватает персонажа: { $names }.
       *[other] Не хватает персонажей: { $names }.
    }
who-exercise-names-extra =
    { $count ->
        [1] В списке остался выбывший персонаж: { $names }.
       *[other] В списке остались выбывшие персонажи: { $names }.
    }
who-exercise-extra-names-why = После списка для последнего вопроса выводятся лишние имена: { $names }.
who-exercise-slip-missing-list = Останавливается раньше времени
who-exercise-missing-list = Нет списка после вопроса { $number } ({ $attribute }). Вот кто должен в нём быть: { $names }.

who-exercise-nobody-left = В конце никого не остаётся, значит, игрок проигрывает.
who-exercise-one-left = В конце остаётся только { $name }, значит, игрок выигрывает.
who-exercise-several-left =
    { $count ->
        [one] В конце остаётся { $count } персонаж, значит, игрок проигрывает.
        [few] В конце остаётся { $count } персонажа, значит, игрок проигрывает.
        [many] В конце остаётся { $count } персонажей, значит, игрок проигрывает.
       *[other] В конце остаётся { $count } персонажа, значит, игрок проигрывает.
    }
who-exercise-slip-wrong-verdict = Неверный итог
who-exercise-says-won = Программа сообщает, что игрок выиграл.
who-exercise-says-lost = Программа сообщает, что игрок проиграл.
who-exercise-slip-no-verdict = Нет итога
who-exercise-no-verdict = Программа об этом не сообщает.
who-exercise-slip-early-verdict = Подводит итог слишком рано
who-exercise-early-verdict = Программа объявляет победу до последнего вопроса, а в итоге игра проиграна.

who-exercise-line-missing = Вывод обрывается там, где в исходном задании выводится { $expected }.
who-exercise-line-extra = После итога ничего быть не должно, а программа выводит ещё { $found }.

who-exercise-slip-nobody-left-wins = Победа, когда никого не осталось
    .advice = Игрок выигрывает, только если остался ровно один персонаж.
who-exercise-slip-several-left-win = Победа, когда осталось несколько
    .advice = Игрок выигрывает, только если остался ровно один персонаж.
who-exercise-slip-forgets-earlier-questions = Забывает прежние вопросы
    .advice = Похоже, программа каждый раз выбирает из всех персонажей. А выбирать нужно только из тех, кто остался.
who-exercise-slip-keeps-list-if-empty = Пропускает вопрос без совпадений
    .advice = Похоже, программа оставляет прежний список, когда под вопрос никто не подходит. А в этом случае не остаётся никого.
who-exercise-slip-stops-at-one = Останавливается на одном персонаже
    .advice = Похоже, программа останавливается, как только остаётся один персонаж. Итог подводят только после последнего вопроса.
who-exercise-slip-skips-last-question = Пропускает последний вопрос
    .advice = Похоже, программа пропускает последнюю строку файла с вопросами.
who-exercise-slip-skips-first-question = Пропускает первый вопрос
    .advice = Похоже, программа пропускает первую строку файла с вопросами. Заголовков в этом файле нет.
who-exercise-slip-line-break-in-last-column = Не убирает перевод строки
    .advice = Значения из последнего столбца ни с чем не совпадают. Прежде чем разбивать строку на части, уберите перевод строки в её конце.
who-exercise-slip-loses-first-character = Теряет первого персонажа
    .advice = Похоже, программа пропускает две строки в начале таблицы. Заголовки занимают только первую.
who-exercise-slip-loses-last-character = Теряет последнего персонажа
    .advice = Похоже, программа пропускает последнюю строку таблицы.
who-exercise-slip-removes-while-looping = Удаляет из списка во время обхода
    .advice = Похоже, программа удаляет персонажей из того же списка, по которому идёт цикл, и цикл пропускает следующего. Создавайте новый список.

who-exercise-error-expected = персонажи в этом файле перечислены не так, как в исходном задании
who-exercise-error-expected-fix = положите в папку теста файлы personaggi.txt и domande.txt
