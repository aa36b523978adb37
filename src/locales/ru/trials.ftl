### Таблицы, диаграммы и ошибки оператора `trials`.

trials-title =
    { $count ->
        [one] { $count } испытание
        [few] { $count } испытания
        [many] { $count } испытаний
       *[other] { $count } испытания
    }
trials-title-for =
    { $count ->
        [one] { $count } испытание для каждого значения { $name }
        [few] { $count } испытания для каждого значения { $name }
        [many] { $count } испытаний для каждого значения { $name }
       *[other] { $count } испытания для каждого значения { $name }
    }

trials-value = Значение
trials-mean = Среднее
trials-interval = Интервал 95%
trials-least = Мин.
trials-median = Медиана
trials-most = Макс.
trials-histogram = Гистограмма
trials-count = Частота
trials-share = Доля

trials-others = (прочие)
trials-range = { $low } … { $high }
trials-percent = { $share }%
trials-percent-range = { $low } … { $high }%

trials-constant = Во всех испытаниях одинаково: { $values }.
trials-scattered = Не показано, так как значения почти не повторяются: { $names }.
trials-missing =
    { $count ->
        [one] У { $name } нет значения в { $count } испытании.
       *[other] У { $name } нет значения в { $count } испытаниях.
    }
trials-no-results = Испытания не дали ни чисел, ни слов. Укажите в теле с помощью `let`, что нужно измерять.

trials-chart-share-axis = Доля испытаний (%)
trials-chart-histogram = Линией отмечено среднее: { $mean }.
trials-chart-means = Точка — среднее, чёрные метки — интервал 95%, полоса — размах.
trials-chart-shares = Тонкими линиями показан доверительный интервал 95%.

trials-unknown-format = по расширению файла не удаётся определить формат
trials-unknown-format-fix = укажите .csv или .xlsx для таблицы либо .svg для диаграммы
trials-too-many-values =
    { $most ->
        [one] после `in` может быть не больше { $most } значения
       *[other] после `in` может быть не больше { $most } значений
    }
trials-failed-in = Чтобы повторить испытание с ошибкой, выполните `seed { $seed }`, а затем команды тела.
trials-failed-in-group = Чтобы повторить испытание с ошибкой, выполните `seed { $seed }`, { $settings }, а затем команды тела.
trials-too-deep = вложенность экспериментов больше { $most }
trials-too-many-commands = число команд в одном испытании не может быть больше { $most }
trials-too-many-steps = испытание не завершилось, хотя число шагов достигло { $most }
