### Die Antworten von „Wer ist es?“ während eines Spiels.

who-yes = <good>ja</good>
who-no = <bad>nein</bad>
who-words-for-yes = ja, j, jo, jep, jawohl
who-words-for-no = nein, n, nee, nö

who-character-count =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
who-left-after =
    { $asked ->
        [one] { $left } von { $total } übrig nach { $asked } Frage
       *[other] { $left } von { $total } übrig nach { $asked } Fragen
    }
who-heading-name = Name
who-heading-has = Hat
who-ask-about = Frage nach: { $attributes }
who-more-characters = `who show all` zeigt auch { $names }.
who-more-attributes = `who show all` zeigt auch { $attributes }.
who-name-column = Die Namen stehen in der Spalte { $heading }.

who-filter-start = Frage, bis genau eine Person übrig ist. Probiere { $example }.
who-step = <b>{ $number }. { $question }</b>: { $left } von { $total } übrig
who-won-filter =
    { $asked ->
        [one] <good>Du hast gewonnen:</good> Es ist { $name }. Du hast { $asked } Frage gebraucht.
       *[other] <good>Du hast gewonnen:</good> Es ist { $name }. Du hast { $asked } Fragen gebraucht.
    }
who-lost-nobody-left = <bad>Du hast verloren:</bad> Niemand ist übrig. Weiter geht es mit `undo` oder `who new`.
who-lost-several-left = <bad>Du hast verloren:</bad> { $names } sind übrig, aber es darf nur eine Person sein.
who-only-twins = Es sind nur noch Zwillinge übrig. Keine Frage unterscheidet sie.

who-choose-character = Such dir eine Person aus, und verrate sie nicht.
who-secret-start = Der Bot denkt an jemanden. Frage mit `ask`, rate mit `guess`. Du darfst nur einmal raten.
who-your-turn = Du bist dran: `ask`, `guess` oder `hint`.
who-answer-yes = <b>{ $number }. { $question }?</b> <good>Ja.</good> { $left } von { $total } übrig.
who-answer-no = <b>{ $number }. { $question }?</b> <bad>Nein.</bad> { $left } von { $total } übrig.
who-bot-has-left = Der Bot hat noch { $left } von { $total } zur Auswahl.
who-question-about =
    .man = Ist deine Person ein Mann?
    .woman = Ist deine Person eine Frau?
    .black = Hat deine Person schwarze Haare?
    .red = Hat deine Person rote Haare?
    .blond = Hat deine Person blonde Haare?
    .brown = Hat deine Person braune Haare?
    .white = Hat deine Person weiße Haare?
    .grey = Hat deine Person graue Haare?
    .short = Hat deine Person kurze Haare?
    .long = Hat deine Person lange Haare?
    .glasses = Trägt deine Person eine Brille?
    .hat = Trägt deine Person einen Hut?
    .moustache = Hat deine Person einen Schnurrbart?
    .beard = Hat deine Person einen Bart?
    .bald = Hat deine Person eine Glatze?
who-question-yes-no = Trifft { $attribute } auf deine Person zu?
who-question-value = Hat deine Person bei { $attribute } den Wert { $value }?
who-bot-asks = <second>Bot:</second> <b>{ $question }</b>  <quiet>`ja` oder `nein`</quiet>
who-bot-guesses = <second>Bot:</second> <b>Ist es { $names }?</b>  <quiet>`ja` oder `nein`</quiet>
who-bot-guesses-many = <second>Bot:</second> <b>Ist es eine dieser Personen: { $names }?</b>  <quiet>`ja` oder `nein`</quiet>
who-over = Das Spiel ist zu Ende. `who new` startet ein neues.
who-won = <good>Du hast gewonnen.</good> Der Bot hat an { $secret } gedacht.
who-lost = <bad>Du hast verloren.</bad> Der Bot hat an { $secret } gedacht.
who-lost-to-twin = <bad>Du hast verloren.</bad> Der Bot hat an { $secret } gedacht, den Zwilling von { $guessed }.
who-bot-found = <second>Der Bot hat deine Person gefunden.</second>
who-bot-stopped = <second>Der Bot hört auf. Er hatte noch { $left } von { $total } zur Auswahl.</second>
who-bot-failed = <warning>Der Bot findet deine Person nicht.</warning> Sonst passt niemand zu deinen Antworten. `undo` nimmt eine Antwort zurück.
who-you-asked =
    { $count ->
        [one] Du hast { $count } Frage gestellt.
       *[other] Du hast { $count } Fragen gestellt.
    }
who-bot-asked =
    { $count ->
        [one] Der Bot hat { $count } Frage gestellt.
       *[other] Der Bot hat { $count } Fragen gestellt.
    }
who-best-strategy = Die beste Strategie braucht im Mittel { $average } und höchstens { $worst }.
who-best-strategy-found = Die beste gefundene Strategie braucht im Mittel { $average } und höchstens { $worst }.
who-needed-for-secret = Für diese Person braucht sie { $count }.

who-heading-bot = Bot
who-heading-turn = Zug
who-heading-answer = Antwort
who-heading-left = Übrig
who-match-turns-not-shown =
    { $count ->
        [one] Der erste Zug wird nicht gezeigt.
       *[other] Die ersten { $count } Züge werden nicht gezeigt.
    }
who-match-first-wins =
    { $count ->
        [one] <first>Der erste Bot ({ $bot }) gewinnt</first> nach { $count } Zug.
       *[other] <first>Der erste Bot ({ $bot }) gewinnt</first> nach { $count } Zügen.
    }
who-match-second-wins =
    { $count ->
        [one] <second>Der zweite Bot ({ $bot }) gewinnt</second> nach { $count } Zug.
       *[other] <second>Der zweite Bot ({ $bot }) gewinnt</second> nach { $count } Zügen.
    }

who-edit-set = Für <key>{ $name }</key> gilt jetzt { $value }.
who-edit-add = <key>{ $name }</key> ist neu dabei und hat dieselben Werte wie { $other }.
who-edit-remove = <key>{ $name }</key> wurde entfernt.
who-edit-new-game =
    { $count ->
        [one] Ein neues Spiel mit { $count } Person beginnt.
       *[other] Ein neues Spiel mit { $count } Personen beginnt.
    }
