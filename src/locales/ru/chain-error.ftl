### Ошибки и предупреждения «Игры в слова».

chain-error-no-list = список слов ещё не выбран
chain-error-no-list-fix = начните игру командой `chain new ru-animals` или посмотрите темы: `chain new`
chain-error-options-without-theme = параметры не учтены: вместе с ними нужна тема, например `chain new ru-animals bot=perfect`
chain-error-start-fix = уберите `start=` или напишите `start=me`
chain-error-lenient-and-strict = `lenient` и `strict` исключают друг друга
chain-error-lenient-and-strict-fix = оставьте что-то одно
chain-error-bot-with-teams = в командной игре бот не участвует
chain-error-bot-with-teams-fix = уберите `bot=` или `players=`
chain-error-team-count = команд должно быть от 2 до { $most }
chain-error-team-name-long =
    { $most ->
        [one] название { $name } длиннее { $most } символа
       *[other] название { $name } длиннее { $most } символов
    }
chain-error-team-name-repeated = у двух команд одно и то же название { $name }
chain-error-teams-fix = перечислите названия через запятую без пробелов, например `players=Совы,Лисы`
chain-error-pass-alone = пропустить ход можно только в командной игре
chain-error-pass-alone-fix = в игре с ботом есть `chain hint` и `chain resign`
chain-error-solve-many-teams = расчёт сделан для двух игроков, а команд в игре больше

chain-error-not-listed = слова { $word } нет в списке
chain-error-not-listed-fix = `chain words` покажет слова, которые ещё не называли
chain-error-already-listed = слово { $word } уже есть в списке
chain-error-not-a-word = { $word } нельзя добавить в список
chain-error-not-a-word-fix =
    { $most ->
        [one] в слове должна быть хотя бы одна буква и не больше { $most } символа
       *[other] в слове должна быть хотя бы одна буква и не больше { $most } символов
    }
chain-error-last-word = это единственное слово в списке, а список не может быть пустым
chain-error-last-word-fix = сначала добавьте другое слово командой `chain add`
chain-error-not-one-letter = здесь нужна ровно одна буква
chain-error-not-one-letter-fix = напишите, например, `chain words а`
