runner-no-program = Non c'è nessun programma in Python, C, C++, Java, JavaScript o Rust, né un eseguibile per questo sistema. Per un altro linguaggio indica il comando con `run=`.
runner-missing-tool = Questo programma richiede { $tool }, che non è installato su questo computer.
runner-does-not-build = Il programma non compila: { $error }
runner-build-too-long = Il compilatore non ha finito entro { $seconds } secondi.
runner-cannot-start = Non è stato possibile avviare il programma: { $error }
runner-ignores-input = Il programma non ha letto i file di input che ha ricevuto.
runner-timeout = Tempo scaduto: dopo { $seconds } s il programma era ancora in esecuzione. Forse è in un ciclo infinito.
runner-output-limit = Il programma ha stampato più di { $size } MiB. Forse è in un ciclo infinito.
runner-memory-limit = Il programma ha esaurito la memoria. Può usare al massimo { $size } MiB.
runner-process-limit = Il programma ha avviato più di { $count } processi.

runner-segmentation-fault = errore di segmentazione (segmentation fault). Cerca un indice fuori dai limiti di un array, un puntatore nullo o una ricorsione infinita.
runner-arithmetic-error = errore aritmetico. Cerca una divisione per zero.
runner-aborted = è stato interrotto (abort). Cerca una scrittura fuori dai limiti di un array o un'area di memoria liberata due volte.
runner-signal = il sistema lo ha terminato con il segnale { $number }.

runner-slip-no-program = Nessun programma
runner-slip-cannot-read = I file non si possono leggere
runner-slip-missing-tool = Il linguaggio non è installato
runner-slip-does-not-build = Non compila
runner-slip-cannot-start = Non si avvia
runner-slip-ignores-input = Non legge i file di input

runner-missing-library = Al programma serve qualcosa che qui manca: { $error }. Installalo, oppure indica con `run=` un comando che lo abbia.
runner-may-be-too-old = (Forse serve una versione più recente del linguaggio. Installala, oppure indica il suo comando con `run=`.)
runner-tested-with = (Testato con { $version }.)
runner-missing-data = Il programma è stato testato senza { $files }, perché potrebbe copiare nel resoconto o nella pagina un file che gli sta accanto. Indica la sua cartella per testarlo con tutti i suoi file.
runner-taken-along = Dalla cartella del programma sono stati copiati anche: { $files }.
runner-recoded = Il programma ha ricevuto in UTF-8: { $files }.
runner-disk-limit = Il programma ha scritto troppo nei file. La sua cartella può contenere al massimo { $size } MiB. Forse è in un ciclo infinito.
runner-slip-missing-library = Richiede una libreria o una versione più recente
runner-slip-missing-data = Testato senza i suoi file di dati
runner-slip-page-limit = Non si può eseguire nella pagina web
runner-cannot-confine = questo sistema non può isolare i programmi, che quindi potrebbero leggere e modificare i tuoi file e usare la rete
runner-cannot-confine-fix = testa i programmi Python senza rischi nella pagina web, ludoteca.html; oppure aggiungi `unconfined` se ti fidi dei programmi
runner-unusable-disk = i programmi non si possono eseguire nella cartella temporanea { $folder }: { $error }
runner-unusable-disk-fix = libera spazio su quel disco, oppure imposta la variabile d'ambiente TMPDIR (TMP su Windows) su un'altra cartella
