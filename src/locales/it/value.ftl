### Gli errori nel calcolo di espressioni e variabili.

value-unknown-name = `{ $name }` non è né una variabile né un campo dell'ultima risposta
value-names-fix = i nomi disponibili sono { $names }
value-names-and-guess-fix = forse intendevi `{ $meant }`? I nomi disponibili sono { $names }
value-no-names-fix = assegna una variabile con `let`, oppure esegui prima un comando; i testi vanno tra "virgolette"
value-null-in-command = `{ $name }` vale null, quindi non si può inserire in un comando
value-null-in-command-fix = prima controlla il valore con `if { $name } != null:`

value-the-number = il numero { $value }
value-the-text = il testo { $value }
value-the-list = la lista { $value }
value-the-object = l'oggetto { $value }

value-wrong-operands = l'operatore `{ $operator }` non può combinare { $left } e { $right }
value-not-a-condition = una condizione deve essere vera o falsa, ma qui c'è { $value }
value-not-a-condition-fix = fai un confronto con un altro valore, per esempio con `==` o `>`
value-not-a-count = il numero di ripetizioni deve essere un intero non negativo, ma qui c'è { $value }
value-no-length = { $value } non ha una lunghezza
value-no-length-fix = `len` si applica a un testo o a una lista
value-no-parts = { $value } non ha un elemento { $index }
value-no-parts-fix = per una lista o un testo serve un numero intero, come in `x[0]`; per un oggetto serve un nome, come in `x.campo`
value-no-such-field = questo oggetto non ha il campo `{ $name }`
value-no-such-index = l'elemento { $index } non esiste, perché la lunghezza è { $count }
value-no-such-index-fix = il primo elemento ha indice 0, l'ultimo -1
value-division-by-zero = non si può dividere per zero
value-division-by-zero-fix = prima controlla il divisore con `if`
value-too-large = questo numero è troppo grande
value-too-large-fix = usa numeri interi di 18 cifre al massimo

value-assertion-failed = la condizione è falsa
value-assertion-failed-because = la condizione è falsa: { $values }
value-is = `{ $name }` vale { $value }

value-no-matching-file = nessun file corrisponde al modello { $pattern }
value-no-matching-file-fix = controlla la cartella; in uno script i percorsi partono dalla cartella dello script

value-list-too-long = questa lista è troppo lunga: una lista può occupare al massimo { $mebibytes } MiB, cioè circa un milione di elementi
value-list-too-long-fix = controlla che non ci sia un ciclo infinito; `for i in range(N)` non crea nessuna lista
value-list-too-deep = ci sono più di { $most } liste annidate
value-too-much-memory = tutti i valori insieme sono troppo grandi: possono occupare al massimo { $mebibytes } MiB
value-too-much-memory-fix = tieni meno liste e testi lunghi; `let NAME = null` libera una variabile
value-print-too-long = è troppo da mostrare in una volta: il limite è { $mebibytes } MiB
value-print-too-long-fix = mostra meno valori, oppure solo la loro lunghezza con `len`
value-too-many-steps = questa riga non è terminata dopo { $most } passi
value-no-items = un ciclo non può scorrere { $value }
value-no-items-fix = usa una lista o un testo; `range(N)` dà i numeri da 0 a N − 1
value-unknown-function = non esiste nessuna funzione `{ $name }`
value-unknown-function-fix = definiscila con `def`; le funzioni che esistono sono { $names }
value-function-as-value-fix = è una funzione; chiamala con `{ $usage }`
value-wrong-argument-count = `{ $name }` riceve un numero sbagliato di argomenti: { $given } invece di { $wanted }
value-wrong-arguments = `{ $name }` non accetta { $values }
value-no-arguments = `{ $name }` ha bisogno di un valore tra le parentesi
value-takes-no-key = solo `min`, `max` e `sorted` accettano una chiave
value-empty-list = `{ $name }` ha bisogno di almeno un elemento, ma non ce n'è nessuno
value-empty-list-fix = controlla prima la lunghezza, per esempio con `if len(xs) > 0:`
value-recursion-too-deep = la ricorsione è troppo profonda: `{ $name }` viene chiamata mentre { $depth } chiamate non sono terminate
value-recursion-too-deep-fix = dai alla funzione un caso base, in cui termina senza chiamare sé stessa, oppure usa un ciclo
