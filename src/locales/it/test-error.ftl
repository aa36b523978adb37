### Errori e avvisi di `test`.

test-error-no-program = non hai indicato nessun programma
test-error-no-program-fix = indica un file o una cartella, come in `test hop soluzione.py`, oppure un'intera classe con `class=`
test-error-not-a-class = questa non è né una cartella né un file zip
test-error-empty-class = qui dentro non ci sono elaborati
test-error-class-fix = indica una cartella o un file zip con un elemento per ogni studente
test-error-class-in-class = { $name } contiene gli elaborati di più studenti
test-error-class-in-class-fix = indica direttamente quel file con `class=`, oppure toglilo dalla classe
test-error-class-too-large = gli elaborati della classe superano { $size } MiB
test-error-class-too-large-fix = dividili in gruppi e testa un gruppo alla volta
test-error-empty-command = il comando è vuoto
test-error-empty-command-fix = scrivilo tra virgolette, come in `run="ruby main.rb"`
test-error-timeout-fix = indica un numero di secondi da `0.1` a `3600`
