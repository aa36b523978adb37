### La guida della Catena di parole.

chain-help-game = Catena di parole
    .invitation = chain new it-animals
    .rules =
        Il bot dice una parola della categoria, poi si gioca a turno. Ogni parola deve appartenere alla categoria, non essere già stata detta e cominciare con l'ultima lettera della precedente. Se la tua parola viene rifiutata, puoi riprovare. Perde chi non ha più parole della lista da dire.

        Maiuscole, accenti, spazi, trattini e i puntini della ё non contano. In russo le lettere ь, ъ e ы in fine di parola si saltano: Казань finisce quindi per н.

        Le categorie da 1 a 3 sono le brevi liste dell'esercizio originale. Le altre accettano anche parole di tutti i giorni, sinonimi e plurali. `chain new` elenca le categorie. Nella shell puoi scrivere la parola senza `say`.

chain-help-skip = Le lettere da saltare in fine di parola. Il valore predefinito è ьъы.

chain-help-new = Inizia una partita o elenca le categorie.
    .theme = La categoria. Se manca, si gioca con la tua lista oppure compare l'elenco delle categorie.
    .bot = Il tuo avversario: `first`, `random`, `perfect` o una tua funzione, come in `chain match`. Il valore predefinito è `first` nelle categorie da 1 a 3 e `random` nelle altre liste.
    .start = La prima parola, oppure `me` se vuoi cominciare tu.
    .players = I nomi delle squadre che si sfidano, senza bot.
    .lenient = Salta l'ultima lettera anche quando nessuna parola della lista comincia così. È già attiva in tutte le categorie tranne 1, 2 e 3.
    .strict = Disattiva `lenient`.
chain-help-load = Legge una lista di parole da un file.
    .column = La colonna della tabella con le parole: un'intestazione, un numero, oppure `all` per tutte le celle.
    .accents = Stabilisce se gli accenti distinguono le lettere.
    .accents-ignore = papa e papà sono la stessa parola.
    .accents-strict = papa e papà sono due parole, e à è una lettera a sé.
    .numbers = Che cosa fare dei numeri accanto alle parole. Se manca, dipende dal file.
    .numbers-keep = Fanno parte delle parole, come in Apollo 11.
    .numbers-drop = Sono frequenze e vengono scartati.
    .header = Se la prima riga è un'intestazione. Se manca, lo decidono i suoi titoli.
    .header-yes = La prima riga è un'intestazione.
    .header-no = La prima riga è una voce.
    .articles = Che cosa fare dell'articolo in «il cane». Se manca, l'articolo viene tolto quando molte parole ne hanno uno.
    .articles-keep = Fa parte della parola.
    .articles-drop = Viene tolto.
chain-help-say = Gioca una parola.
chain-help-show = Mostra la catena formata finora.
chain-help-words = Elenca le parole non ancora usate.
    .letter = Elenca solo le parole che cominciano con questa lettera.
chain-help-add = Aggiunge una parola alla lista, anche durante la partita.
chain-help-remove = Toglie una parola dalla lista, anche durante la partita.
chain-help-hint = Suggerisce la parola migliore.
    .why = Mostra anche le risposte dell'avversario e come battere ciascuna.
chain-help-resign = Abbandona la partita.
chain-help-pass = Passa il turno di una squadra. Se passano tutte, la partita finisce.
chain-help-solve = Dimostra quali parole vincono e quali lettere sono trappole.
    .effort = Quante posizioni può esaminare la ricerca.
chain-help-longest = Trova la catena più lunga che si può formare con la lista.
chain-help-match = Fa giocare una partita a due bot con la lista in uso.
    .first = Il bot che dice la prima parola. `first` dice la prima parola possibile della lista, `random` una qualsiasi, e `perfect` una parola vincente quando può dimostrarlo. Una tua funzione riceve un turno con `words`, `unused` e `said`, e restituisce una parola.
    .second = L'altro bot.
