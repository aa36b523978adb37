### Gli errori di sintassi nelle istruzioni e nelle espressioni.

syntax-missing-colon = prima dei comandi mancano i due punti e uno spazio
syntax-missing-body = dopo i due punti non c'è nessun comando
syntax-missing-equals = dopo il nome manca `=`
syntax-missing-values = dopo il nome servono `in` e almeno un valore
syntax-missing-name = qui manca un nome
syntax-bad-name = { $name } non è un nome valido
syntax-bad-name-fix = usa lettere, cifre e _, non cominciare con una cifra ed evita `true`, `false`, `null`, `and`, `or`, `not` e `in`
syntax-blocks-too-deep = ci sono più di { $most } istruzioni annidate
syntax-blocks-too-deep-fix = metti le istruzioni interne in un file e usa `run FILE`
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
