### Gli errori di Indovina chi.

who-error-no-characters = il file non contiene una tabella di personaggi
who-error-no-header = questa riga contiene valori, non intestazioni
who-error-table-form = una tabella ha una riga di intestazione, come Nome;Cappello;Capelli, e poi una riga per ogni personaggio
who-error-repeated-heading = due colonne hanno l'intestazione { $heading }
who-error-repeated-heading-fix = rinominane una, oppure aggiungi una riga di intestazione
who-error-extra-cell =
    { $count ->
        [one] { $cell } è fuori dalla tabella, che ha { $count } colonna
       *[other] { $cell } è fuori dalla tabella, che ha { $count } colonne
    }
who-error-extra-cell-fix = togli la cella, dai un'intestazione alla sua colonna, oppure metti tra virgolette i valori che contengono il separatore
who-error-short-row = questa riga ha meno celle dell'intestazione, quindi non è chiaro quale valore manca
who-error-short-row-fix = aggiungi il valore, oppure un separatore per una cella vuota
who-error-formula = la cella { $cell } ha una formula senza un valore salvato
who-error-formula-fix = apri la cartella di lavoro in un foglio di calcolo e salvala di nuovo
who-error-other-separator = questa riga ha un separatore diverso da quello dell'intestazione
who-error-other-separator-fix = usa lo stesso separatore in tutte le righe, oppure togli la riga
who-error-no-name = questo personaggio non ha un nome
who-error-no-name-fix = aggiungi il nome o togli la riga; se i nomi sono in un'altra colonna, usa `who load` con `name=COLUMN`
who-error-repeated-name = il nome { $name } compare anche alla riga { $line }
who-error-repeated-name-fix = dai a ogni personaggio un nome diverso; se i nomi sono in un'altra colonna, usa `who load` con `name=COLUMN`
who-error-too-many-cells = la tabella è troppo grande: può avere al massimo { $count } celle

who-error-unknown-attribute = la caratteristica { $name } non esiste
who-error-attributes-fix = questa tabella ha { $attributes }
who-error-other-table-fix = questa tabella ha { $attributes }; { $name } è nella tabella di `who new table={ $table }`
who-error-name-as-attribute-fix = una domanda non può chiedere il nome; contro il bot usa `guess NAME`
who-error-needs-value = in questa domanda manca il valore di { $attribute }
who-error-not-numeric = { $attribute } non si può confrontare con un numero, perché tra i suoi valori c'è { $value }
who-error-try = prova { $examples }
who-error-not-a-number = { $text } non si può leggere come numero
who-error-or-equal = in una domanda non si possono usare `>=` e `<=`
who-error-comparison-fix = scrivi `>` o `<` e poi un numero senza separatori delle migliaia, come `Anni>20` o `Altezza<1.65`
who-error-no-questions = il file non contiene domande
who-error-no-questions-fix = scrivi una domanda per riga, come Barba=SI
who-error-too-many-names = la risposta sarebbe troppo lunga: elencherebbe più di { $count } nomi
who-error-too-many-names-fix = usa meno domande o una tabella più piccola

who-error-unknown-character = nessuno si chiama { $name }
who-error-unknown-character-fix = `who show all` elenca i personaggi rimasti
who-error-no-secret = in questa partita non c'è un personaggio segreto da indovinare
who-error-no-secret-fix = per averne uno, inizia una partita con `who new secret`
who-error-not-asked = il bot non ha fatto nessuna domanda
who-error-not-asked-fix = il bot fa domande dopo `who new think`, e dopo ogni `ask` in `who new duel`
who-error-bot-waits = il bot aspetta la tua risposta
who-error-bot-waits-fix = scrivi `si` o `no`, oppure ricomincia con `who new`

who-error-nobody-left = non è rimasto nessuno, quindi non c'è un albero
who-error-nobody-left-fix = torna indietro con `undo`, oppure ricomincia con `who new`
who-error-not-svg = l'albero si può scrivere solo in SVG
who-error-not-svg-fix = usa l'estensione .svg
who-error-duel-too-large = questa tabella è troppo grande per risolvere il duello in modo esatto
who-error-duel-too-large-fix = usa meno personaggi o meno caratteristiche, oppure prova `who tree`

who-error-set-form = `who set` richiede il nome di un personaggio e poi un nuovo valore
who-error-set-form-fix = scrivi per esempio `who set Max Occhiali=SI`
who-error-set-yes-no = { $attribute } è una caratteristica sì/no, quindi non può valere { $value }
who-error-set-yes-no-fix = scrivi `SI` o `NO`
who-error-add-form = `who add` richiede un nuovo nome e un personaggio da cui copiare i valori
who-error-add-form-fix = scrivi per esempio `who add Ada like=Anita`
who-error-name-taken = nella tabella c'è già un personaggio di nome { $name }
who-error-name-taken-fix = scegli un altro nome, oppure modifica quel personaggio con `who set`
who-error-last-character = questo è l'ultimo personaggio, e la tabella non può restare vuota
who-error-last-character-fix = prima aggiungi un altro personaggio con `who add`
