### Проверка ученических программ для «Игры в слова».

chain-marking-check-opening = Начинает со слова на выбранную тему
chain-marking-check-random-opening = Начинает со случайного слова
chain-marking-check-right-words = Принимает верные слова
chain-marking-check-unknown-words = Не принимает слова не по теме
chain-marking-check-wrong-letters = Не принимает слова не на ту букву
chain-marking-check-used-words = Не принимает уже названные слова
chain-marking-check-bot-words = Отвечает подходящими словами без повторов
chain-marking-check-ending = Завершает игру, когда слов не осталось

chain-marking-slip-no-opening = Бот не называет первое слово
chain-marking-slip-no-typed-words = В протоколе нет введённых слов
chain-marking-slip-theme-ignored = Выбор темы не учитывается
chain-marking-slip-fixed-opening = Первое слово не случайное
chain-marking-slip-refuses-right-word = Не принято верное слово
chain-marking-slip-accepts-unknown-word = Принято слово не по теме
chain-marking-slip-accepts-wrong-letter = Принято слово не на ту букву
chain-marking-slip-accepts-used-word = Принято уже названное слово
chain-marking-slip-bot-unknown-word = Бот называет слово не по теме
chain-marking-slip-bot-wrong-letter = Бот называет слово не на ту букву
chain-marking-slip-bot-repeats = Бот повторяет слово
chain-marking-slip-bot-gives-up = Бот сдаётся слишком рано
chain-marking-slip-game-ends-early = Игра заканчивается слишком рано
chain-marking-slip-game-goes-on = Бот проиграл, а игра продолжается
chain-marking-slip-wrong-winner = Итог игры неверен или не выведен

chain-marking-no-opening = Первое слово бота не найдено. Бот должен начать игру или ответить на первое слово игрока словом из списка, который есть в работе или в исходном задании.
chain-marking-no-opening-in-transcript = Первое слово бота не найдено. Если у программы свои списки слов, добавьте `case=DIR` — папку, где они лежат в файле words.txt.
chain-marking-no-typed-words = После первого слова бота нет ни одного слова игрока. В протоколе должно быть и то, что вводили с клавиатуры.
chain-marking-opening-of-other-theme = Бот начинает со слова { $word }, а оно не из выбранной темы.
chain-marking-same-theme = У тем { $first } и { $second } один и тот же список слов: бот начал со слов { $first_word } и { $second_word }.
chain-marking-fixed-opening = При каждом запуске, даже спустя несколько секунд, бот начинал со слова { $word }. Первое слово должно быть случайным.
chain-marking-refuses-right-word = Программа не принимает слово { $word }, хотя оно есть в теме, начинается на нужную букву и ещё не было названо.
chain-marking-accepts-unknown = Программа принимает слово { $word }, которого нет в теме.
chain-marking-accepts-used = Программа принимает слово { $word }, которое уже называли.
chain-marking-accepts-letter = Программа принимает слово { $word }, хотя нужно слово на { $letter }.
chain-marking-bot-unknown = Бот называет слово { $word }, которого нет в теме.
chain-marking-bot-repeats = Бот называет слово { $word }, которое уже было.
chain-marking-bot-letter = Бот называет слово { $word }, хотя нужно слово на { $letter }.
chain-marking-no-answer = Бот должен назвать новое слово из темы на { $letter } или сдаться, если такого нет. Программа выводит { $text }.
chain-marking-bot-gives-up = Бот не называет слова, хотя мог бы ответить { $word }.
chain-marking-ends-early = Программа завершает игру, хотя игрок ещё мог ответить { $word }.
chain-marking-no-result = Слов на { $letter } не осталось, и программа должна сообщить, что бот проиграл. Она ничего не выводит.
chain-marking-goes-on = Слов на { $letter } не осталось, значит, бот проиграл. Программа же просит следующее слово.
chain-marking-player-has-won = Слов на { $letter } не осталось, значит, игрок выиграл. Программа выводит { $text }.
chain-marking-bot-has-won = Бот только что назвал слово, значит, он не проиграл. Программа выводит { $text }.
chain-marking-words-so-far = Названные слова: { $words }.
chain-marking-original-lists = Программа проверена по спискам слов из исходного задания.

chain-marking-no-list = список слов не найден
chain-marking-no-list-fix = запишите для каждой темы не меньше { $count } слов: по одному в строке или через запятую
