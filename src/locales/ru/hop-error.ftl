### Ошибки «Прыжков по тексту».

hop-error-too-short = в тексте меньше двух подходящих букв, поэтому Bella и Amira не могут встать на старт
hop-error-too-short-fix = возьмите текст на латинице: учитываются только буквы от a до z, ä, ö, ü и ß
hop-error-two-texts = это уже второй текст
hop-error-two-texts-fix = укажите либо файл, либо `text=`
hop-error-two-views = `trace` и `starts` нельзя показать одновременно
hop-error-two-views-fix = выберите что-то одно
hop-error-excerpt-and-random = `excerpt=` и `random=` — два разных способа выбрать буквы
hop-error-excerpt-and-random-fix = оставьте что-то одно
hop-error-trace-too-long =
    { $most ->
        [one] текст слишком велик: `all` показывает не больше { $most } буквы
       *[other] текст слишком велик: `all` показывает не больше { $most } букв
    }
hop-error-trace-too-long-fix = уберите `all`
hop-error-excerpt-too-long =
    { $count ->
        [one] отрывок длиннее самого текста, в котором { $count } буква
        [few] отрывок длиннее самого текста, в котором { $count } буквы
        [many] отрывок длиннее самого текста, в котором { $count } букв
       *[other] отрывок длиннее самого текста, в котором { $count } буквы
    }
hop-error-excerpt-too-long-fix = возьмите меньше букв или сначала проведите гонку по тексту подлиннее
hop-error-file-changed = после гонки файл изменился, а прежний текст был слишком длинным и не сохранился
hop-error-file-changed-fix = проведите гонку по новому тексту (`hop { $file }`) или по встроенному (`hop new`)
hop-error-long-pipe = последний текст пришёл из конвейера, был слишком длинным и не сохранился
hop-error-long-pipe-fix = укажите файл или возьмите встроенный текст: `hop new`
hop-error-not-saved = не удаётся сохранить последний текст игры `hop`: { $cause }
hop-error-not-saved-fix = замените этот текст командой `hop new` и сохраните сеанс ещё раз
