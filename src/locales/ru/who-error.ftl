### Ошибки игры «Угадай, кто».

who-error-no-characters = в файле нет таблицы персонажей
who-error-no-header = в этой строке значения, а не заголовки
who-error-table-form = в таблице сначала идёт строка заголовков, например Имя;Шляпа;Волосы, а затем по строке на персонажа
who-error-repeated-heading = у двух столбцов один и тот же заголовок { $heading }
who-error-repeated-heading-fix = переименуйте один из них или добавьте строку заголовков
who-error-extra-cell =
    { $count ->
        [one] значение { $cell } выходит за пределы таблицы, в которой { $count } столбец
        [few] значение { $cell } выходит за пределы таблицы, в которой { $count } столбца
        [many] значение { $cell } выходит за пределы таблицы, в которой { $count } столбцов
       *[other] значение { $cell } выходит за пределы таблицы, в которой { $count } столбца
    }
who-error-extra-cell-fix = удалите его, дайте его столбцу заголовок или возьмите в кавычки значение, в котором есть разделитель
who-error-short-row = в этой строке меньше ячеек, чем в строке заголовков, и непонятно, какого значения не хватает
who-error-short-row-fix = добавьте значение или разделитель для пустой ячейки
who-error-formula = в ячейке { $cell } формула без сохранённого значения
who-error-formula-fix = откройте файл в редакторе таблиц и сохраните заново
who-error-other-separator = в этой строке не тот разделитель, что в строке заголовков
who-error-other-separator-fix = используйте один разделитель во всех строках или удалите эту строку
who-error-no-name = у этого персонажа нет имени
who-error-no-name-fix = впишите имя или удалите строку; если имена в другом столбце, добавьте `name=COLUMN` к команде `who load`
who-error-repeated-name = имя { $name } уже есть в строке { $line }
who-error-repeated-name-fix = дайте всем персонажам разные имена; если имена в другом столбце, добавьте `name=COLUMN` к команде `who load`
who-error-too-many-cells =
    { $count ->
        [one] таблица слишком велика: в ней может быть не больше { $count } ячейки
       *[other] таблица слишком велика: в ней может быть не больше { $count } ячеек
    }

who-error-unknown-attribute = неизвестный признак { $name }
who-error-attributes-fix = признаки в этой таблице: { $attributes }
who-error-other-table-fix = признаки в этой таблице: { $attributes }; признак { $name } есть в таблице `who new table={ $table }`
who-error-name-as-attribute-fix = спрашивать об имени нельзя; в игре с ботом назовите его так: `guess NAME`
who-error-needs-value = в этом вопросе нужно указать значение признака { $attribute }
who-error-not-numeric = признак { $attribute } нельзя сравнить с числом: среди его значений есть { $value }
who-error-try = попробуйте { $examples }
who-error-not-a-number = { $text } — не число
who-error-or-equal = в вопросе нельзя использовать `>=` и `<=`
who-error-comparison-fix = напишите `>` или `<`, а затем число без разделителей разрядов, например `Возраст>20` или `Рост<1.65`
who-error-no-questions = в файле нет вопросов
who-error-no-questions-fix = запишите каждый вопрос на отдельной строке, например Barba=SI
who-error-too-many-names =
    { $count ->
        [one] ответ получился бы слишком большим: в нём больше { $count } имени
       *[other] ответ получился бы слишком большим: в нём больше { $count } имён
    }
who-error-too-many-names-fix = задайте меньше вопросов или возьмите таблицу поменьше

who-error-unknown-character = персонажа по имени { $name } нет
who-error-unknown-character-fix = оставшихся персонажей покажет `who show all`
who-error-no-secret = в этой игре никто не загадан
who-error-no-secret-fix = чтобы бот загадал персонажа, введите `who new secret`
who-error-not-asked = бот ни о чём не спрашивал
who-error-not-asked-fix = он задаёт вопросы после `who new think`, а в `who new duel` — после каждого вашего `ask`
who-error-bot-waits = бот ждёт вашего ответа
who-error-bot-waits-fix = ответьте `да` или `нет` (в сценарии — `yes` или `no`) либо начните заново: `who new`

who-error-nobody-left = никого не осталось, поэтому дерево не построить
who-error-nobody-left-fix = вернитесь на шаг назад (`undo`) или начните заново (`who new`)
who-error-not-svg = дерево можно записать только в формате SVG
who-error-not-svg-fix = укажите расширение .svg
who-error-duel-too-large = таблица слишком велика, чтобы точно просчитать дуэль
who-error-duel-too-large-fix = оставьте меньше персонажей или признаков либо попробуйте `who tree`

who-error-set-form = после `who set` нужны имя персонажа и одно новое значение
who-error-set-form-fix = напишите, например, `who set Max Occhiali=SI`
who-error-set-yes-no = у признака { $attribute } только два значения, «да» и «нет», поэтому { $value } не подходит
who-error-set-yes-no-fix = укажите `yes` или `no`
who-error-add-form = после `who add` нужны новое имя и персонаж, чьи признаки будут скопированы
who-error-add-form-fix = напишите, например, `who add Ada like=Anita`
who-error-name-taken = персонаж по имени { $name } в таблице уже есть
who-error-name-taken-fix = выберите другое имя или измените этого персонажа командой `who set`
who-error-last-character = это последний персонаж, а таблица не может быть пустой
who-error-last-character-fix = сначала добавьте другого командой `who add`
