### Gli errori di sintassi nelle istruzioni e nelle espressioni.

syntax-missing-colon = prima dei comandi mancano i due punti e uno spazio
syntax-missing-body = dopo i due punti non c'è nessun comando
syntax-missing-equals = dopo il nome manca `=`
syntax-missing-values = dopo il nome servono `in` e almeno un valore
syntax-missing-name = qui manca un nome
syntax-bad-name = { $name } non è un nome valido
syntax-bad-name-fix = usa lettere, cifre e _, non cominciare con una cifra ed evita `true`, `false`, `null`, `and`, `or`, `not` e `in`
syntax-blocks-too-deep = ci sono più di { $most } istruzioni annidate
syntax-blocks-too-deep-fix = metti le istruzioni interne in una funzione
syntax-missing-value = qui manca un valore
syntax-missing-value-fix = scrivi un numero, un "testo" tra virgolette o un nome
syntax-missing-bracket = qui manca `{ $bracket }`
syntax-missing-bracket-fix = chiudi tutte le parentesi che apri
syntax-unexpected = qui non ci può essere { $text }
syntax-unexpected-fix = tra due valori metti un operatore come `+` o `==`, e scrivi i testi tra "virgolette"
syntax-single-equals-fix = per confrontare due valori scrivi `==`
syntax-semicolon-fix = `;` separa le istruzioni solo in un corpo, dopo i due punti; scrivi un'istruzione per riga
syntax-expression-too-deep = ci sono troppe parentesi o troppi segni annidati; il limite è { $most }
syntax-expression-too-deep-fix = dai un nome a una parte dell'espressione con `let`

syntax-missing-body-fix = scrivilo dopo i due punti, oppure nella riga successiva con più spazi davanti
syntax-wrong-indentation = questa riga non corrisponde all'indentazione delle righe precedenti
syntax-wrong-indentation-fix = inizia tutte le righe di un blocco con gli stessi spazi, senza mescolare tabulazioni e spazi
syntax-stray-else = `{ $keyword }` deve seguire un `if` che ha un blocco indentato
syntax-stray-else-fix = scrivi il corpo di `if` su righe a parte e dai a questa parola la stessa indentazione di quell'`if`
syntax-stray-break = `{ $keyword }` può stare solo dentro un ciclo
syntax-stray-break-fix = i cicli sono `for`, `while` e `repeat`; una prova non può uscire da un ciclo che contiene `trials`
syntax-stray-return = `return` può stare solo dentro una funzione
syntax-stray-return-fix = indentalo sotto `def`; nel corpo di `trials` usa `let` per un risultato
syntax-inner-def = `def` non può stare dentro un'altra istruzione
syntax-inner-def-fix = definisci prima la funzione, fuori da ogni blocco
syntax-bad-parameters = devono seguire i nomi dei parametri, tra parentesi e separati da virgole
syntax-keyword-as-name-fix = questa parola inizia un'istruzione; scegli un altro nome
syntax-name-twice = il nome `{ $name }` compare qui due volte
syntax-name-twice-fix = cambia nome a uno dei due
syntax-dependent-loops = in `trials` i valori di un `for` non possono dipendere da `{ $name }` di un altro
syntax-dependent-loops-fix = scrivi il primo `for` come un ciclo che contiene `trials`
syntax-double-quotes-fix = metti un testo tra virgolette doppie dritte: "testo"
syntax-whole-division-fix = `//` non esiste; per la divisione intera scrivi `(a - a % b) / b`
syntax-method-fix = i valori non hanno metodi; scrivi `lower(testo)`, oppure `let xs = xs + [x]` per allungare una lista
