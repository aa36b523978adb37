### Ответы команд `chain hint`, `chain solve`, `chain longest` и `chain match`.

chain-solver-hint-wins = Попробуйте { $command }. Доказано, что это слово выигрывает.
chain-solver-hint-loses = Попробуйте { $command }. При оптимальной игре соперника проигрывает любое слово, но на это трудно ответить.
chain-solver-hint-unproven = Попробуйте { $command }. Похоже, это лучший ход, но выигрыш не доказан.
chain-solver-listed-words-only = В доказательстве учтены только слова из списка, так что соперников может выручить множественное число или другое слово.
chain-solver-ask-why = Объяснение: `chain hint why`.
chain-solver-no-reply = На этом игра закончится: слов на { $letter } в списке не осталось.
chain-solver-all-answered = Сопернику придётся назвать слово на { $letter }, и на каждое такое слово из списка у вас есть ответ:
chain-solver-column-reply = Ход соперника
chain-solver-column-answer = Выигрышный ответ
chain-solver-answer-not-found = (нужен более долгий перебор)
chain-solver-refuted = Соперник выиграет, если ответит { $reply }.
chain-solver-no-explanation = Перебор не нашёл доказательства.

chain-solver-words =
    { $count ->
        [one] { $count } слово на { $letter }
        [few] { $count } слова на { $letter }
        [many] { $count } слов на { $letter }
       *[other] { $count } слова на { $letter }
    }
chain-solver-openings =
    { $count ->
        [one] Для первого хода есть { $count } слово
        [few] Для первого хода есть { $count } слова
        [many] Для первого хода есть { $count } слов
       *[other] Для первого хода есть { $count } слова
    }
chain-solver-none-winning = <good>Выигрыш не доказан ни для одного слова.</good>
chain-solver-winning = <good>Выигрышные ({ $count }):</good>
chain-solver-losing = <bad>Проигрышные ({ $count }):</bad>
chain-solver-unproven = <warning>Исход неизвестен ({ $count }):</warning>
chain-solver-traps = Ловушки: кому досталась одна из этих букв, тот проигрывает.
chain-solver-trap-no-words =
    { $count ->
        [1] { $letters }: слов на эту букву не осталось.
       *[other] { $letters }: слов на эти буквы не осталось.
    }
chain-solver-trap-answered = { $letters }: на каждое слово у соперника есть выигрышный ответ.
chain-solver-trap-searched = { $letters }: перебором доказано, что все слова проигрывают.
chain-solver-see-all = Все слова покажет `chain solve all`.
chain-solver-more-effort = Перебор дошёл до предела. `chain solve effort={ $effort }` будет искать в десять раз дольше.

chain-solver-longest =
    { $count ->
        [one] <good>Цепочки длиннее не существует.</good> В этой — { $count } слово из { $total }.
        [few] <good>Цепочки длиннее не существует.</good> В этой — { $count } слова из { $total }.
        [many] <good>Цепочки длиннее не существует.</good> В этой — { $count } слов из { $total }.
       *[other] <good>Цепочки длиннее не существует.</good> В этой — { $count } слова из { $total }.
    }
chain-solver-longest-inexact =
    { $count ->
        [one] <warning>Перебор дошёл до предела, так что может найтись цепочка и длиннее.</warning> В этой — { $count } слово из { $total }.
        [few] <warning>Перебор дошёл до предела, так что может найтись цепочка и длиннее.</warning> В этой — { $count } слова из { $total }.
        [many] <warning>Перебор дошёл до предела, так что может найтись цепочка и длиннее.</warning> В этой — { $count } слов из { $total }.
       *[other] <warning>Перебор дошёл до предела, так что может найтись цепочка и длиннее.</warning> В этой — { $count } слова из { $total }.
    }

chain-solver-first-bot-wins = <first>Побеждает первый бот ({ $bot }).</first>
chain-solver-second-bot-wins = <second>Побеждает второй бот ({ $bot }).</second>
chain-solver-match-end =
    { $count ->
        [one] После { $count } хода слов на { $letter } не осталось.
       *[other] После { $count } ходов слов на { $letter } не осталось.
    }
