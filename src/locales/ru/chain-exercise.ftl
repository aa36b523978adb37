### Проверка ученических программ для «Игры в слова».

chain-exercise-check-opening = Начинает со слова на выбранную тему
chain-exercise-check-random-opening = Начинает со случайного слова
chain-exercise-check-right-words = Принимает верные слова
chain-exercise-check-unknown-words = Не принимает слова не по теме
chain-exercise-check-wrong-letters = Не принимает слова не на ту букву
chain-exercise-check-used-words = Не принимает уже названные слова
chain-exercise-check-bot-words = Отвечает подходящими словами без повторов
chain-exercise-check-ending = Завершает игру, когда слов не осталось

chain-exercise-slip-no-opening = Бот не называет первое слово
chain-exercise-slip-no-list = Список слов программы не найден
chain-exercise-slip-no-typed-words = В протоколе нет введённых слов
chain-exercise-slip-theme-ignored = Выбор темы не учитывается
chain-exercise-slip-fixed-opening = Первое слово не случайное
chain-exercise-slip-refuses-right-word = Не принято верное слово
chain-exercise-slip-accepts-unknown-word = Принято слово не по теме
chain-exercise-slip-accepts-wrong-letter = Принято слово не на ту букву
chain-exercise-slip-accepts-used-word = Принято уже названное слово
chain-exercise-slip-listed-twice = Повтор в списке позволяет назвать слово дважды
chain-exercise-slip-bot-unknown-word = Бот называет слово не по теме
chain-exercise-slip-bot-wrong-letter = Бот называет слово не на ту букву
chain-exercise-slip-bot-repeats = Бот повторяет слово
chain-exercise-slip-bot-gives-up = Бот сдаётся слишком рано
chain-exercise-slip-game-ends-early = Игра заканчивается слишком рано
chain-exercise-slip-game-goes-on = Бот проиграл, а игра продолжается
chain-exercise-slip-wrong-winner = Итог игры неверен или не выведен

chain-exercise-no-opening = Первое слово бота не найдено. Бот должен начать игру или ответить на первое слово игрока словом из списка программы. Если программа строит список необычным способом, добавьте `case=DIR` — папку с этим списком в файле words.txt.
chain-exercise-no-own-list = Список слов программы не найден ни в исходном коде, ни в файлах, которые она открывает, поэтому её игры нельзя оценить. Добавьте `case=DIR` — папку с этим списком в файле words.txt.
chain-exercise-no-opening-in-transcript = Первое слово бота не найдено. Если у программы свои списки слов, добавьте `case=DIR` — папку, где они лежат в файле words.txt.
chain-exercise-no-typed-words = После первого слова бота нет ни одного слова игрока. В протоколе должно быть и то, что вводили с клавиатуры.
chain-exercise-opening-of-other-theme = Бот начинает со слова { $word }, а оно не из выбранной темы.
chain-exercise-same-theme = У тем { $first } и { $second } один и тот же список слов: бот начал со слов { $first_word } и { $second_word }.
chain-exercise-fixed-opening = При каждом запуске, даже спустя несколько секунд, бот начинал со слова { $word }. Первое слово должно быть случайным.
chain-exercise-refuses-right-word = Программа не принимает слово { $word }, хотя оно есть в теме, начинается на нужную букву и ещё не было названо.
chain-exercise-no-comma = В исходном коде перед этим словом пропущена запятая.
chain-exercise-accepts-unknown = Программа принимает слово { $word }, которого нет в теме.
chain-exercise-accepts-used = Программа принимает слово { $word }, которое уже называли.
chain-exercise-listed-twice = В списке это слово стоит дважды, но назвать его всё равно можно только один раз.
chain-exercise-accepts-letter = Программа принимает слово { $word }, хотя нужно слово на { $letter }.
chain-exercise-bot-unknown = Бот называет слово { $word }, которого нет в теме.
chain-exercise-bot-repeats = Бот называет слово { $word }, которое уже было.
chain-exercise-bot-letter = Бот называет слово { $word }, хотя нужно слово на { $letter }.
chain-exercise-no-answer = Бот должен назвать новое слово из темы на { $letter } или сдаться, если такого нет. Программа выводит { $text }.
chain-exercise-bot-gives-up = Бот не называет слова, хотя мог бы ответить { $word }.
chain-exercise-ends-early = Программа завершает игру, хотя игрок ещё мог ответить { $word }.
chain-exercise-no-result = Слов на { $letter } не осталось, и программа должна сообщить, что бот проиграл. Она ничего не выводит.
chain-exercise-goes-on = Слов на { $letter } не осталось, значит, бот проиграл. Программа же просит следующее слово.
chain-exercise-player-has-won = Слов на { $letter } не осталось, значит, игрок выиграл. Программа выводит { $text }.
chain-exercise-bot-has-won = Бот только что назвал слово, значит, он не проиграл. Программа выводит { $text }.
chain-exercise-words-so-far = Названные слова: { $words }.
chain-exercise-original-lists = Программа проверена по спискам слов из исходного задания.
chain-exercise-list-used = Программа проверена по списку из файла { $file }, который начинается со слова { $first } (число слов: { $count }).

chain-exercise-no-list = список слов не найден
chain-exercise-no-list-fix = запишите для каждой темы не меньше { $count } слов: по одному в строке или через запятую
