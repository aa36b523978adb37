### Gli errori nel contenuto di un file.

input-error-empty = il file è vuoto
input-error-binary = questo non è un file di testo (contiene byte NUL)
input-error-binary-fix = salvalo come testo semplice o CSV; se è in UTF-16, aggiungi `encoding=utf-16`
input-error-save-as-text-fix = salvalo come testo semplice o CSV
input-error-encoding = questa riga non è valida nella codifica { $encoding }
input-error-encoding-fix = salva tutto il file con una sola codifica, oppure indicala, come in `encoding=windows-1252`
input-error-too-large = il contenuto è troppo grande: il limite è { $size }
    .command-line = è troppo lungo: una riga di comando o un blocco può avere al massimo { $size }
    .file = il file è troppo grande: il limite è { $size }
    .workbook = la cartella di lavoro è troppo grande: una volta decompressa non può superare { $size }
    .traced-text = il testo è troppo lungo per mostrarne i salti: il limite è { $size }
    .student-output = l'output dello studente è troppo grande: il limite è { $size }
    .recording = la registrazione è troppo grande: il limite è { $size }
    .value = il testo è troppo lungo: un valore non può superare { $size }
    .replies = è troppo grande: le risposte di una chiamata possono occupare al massimo { $size }; `quiet:` omette le risposte

input-error-row-too-long = la riga è troppo lunga: può avere al massimo { $limit } celle
input-error-no-column = la colonna { $column } non esiste
input-error-no-column-fix = scrivi { $choices }
input-error-column-choice = { $option } per { $cell }
input-error-json = questo non è JSON valido (l'errore è al carattere { $column } della riga)
input-error-json-fix = cerca virgole, virgolette o parentesi che mancano o sono di troppo
input-error-damaged-workbook = la cartella di lavoro o l'archivio è danneggiato, oppure è protetto da password ({ $error })
input-error-cells-out-of-order = la cartella di lavoro è danneggiata: le celle non sono in ordine
input-error-damaged-workbook-fix = apri il file con un foglio di calcolo e salvalo di nuovo come .xlsx, .ods o CSV

input-error-format = questo tipo di file non si può leggere
    .workbook = questa è una cartella di lavoro, ma qui serve un testo
    .old-excel = questa è una cartella di lavoro nel vecchio formato di Excel (.xls), che non si può leggere
    .binary-excel = questa è una cartella di lavoro binaria di Excel (.xlsb), che non si può leggere
    .old-office = questo è un file di Office in un vecchio formato (come .xls o .doc) o protetto da password, e non si può leggere
    .protected-office = questo file di Office è protetto da password, quindi non si può leggere
    .word = questo è un documento di Word, che non si può leggere
    .presentation = questa è una presentazione di PowerPoint, che non si può leggere
    .open-document = questo è un testo, una presentazione o un disegno OpenDocument, che non si può leggere
    .apple = questo è un file di Apple Numbers, Pages o Keynote, che non si può leggere
    .anki-package = questo è un pacchetto di Anki (.apkg), che non si può leggere
    .ebook = questo è un e-book (EPUB), che non si può leggere
    .archive = questo è un archivio compresso, che non si può leggere
    .pdf = questo è un PDF, che non si può leggere
    .rich-text = questo è un testo formattato (RTF), che non si può leggere
    .picture = questa è un'immagine, che non si può leggere
    .database = questo è un database SQLite, che non si può leggere
    .puzzle = questo è un cruciverba già pronto (.puz), che non si può leggere
input-error-save-as-table-fix = salva o esporta il file come .xlsx, .ods, CSV o testo semplice
input-error-anki-fix = da Anki esporta le note come testo semplice (.txt)
input-error-archive-fix = estrai l'archivio e indica uno dei file che conteneva
