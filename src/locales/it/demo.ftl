### `demo`, che presenta una lezione passo per passo.

demo-keys = Con Invio esegui il prossimo comando, con `back` torni indietro di un passo, con `skip` salti al prossimo titolo e con Ctrl-C esci. Tra un passo e l'altro puoi scrivere altri comandi.
demo-progress = passo { $step } di { $steps }
demo-went-back = Sei di nuovo al passo { $step }.
demo-end = La lezione è finita.
demo-wrote-cast = File salvato: { $file }. Dura { $length } minuti. Guardalo con `asciinema play`.

demo-cast-ending = il nome di una registrazione per asciinema deve finire in .cast
demo-cast-ending-fix = per esempio, scrivi `cast=lezione.cast`
demo-no-lesson = questa opzione richiede una lezione
demo-no-lesson-fix = scrivi per esempio `demo room auto`

demo-help-demo = Presenta una lezione: a ogni Invio avanza di un passo.
    .lesson = Una lezione inclusa, uno script o una dispensa (.md). Se manca, compare l'elenco delle lezioni incluse.
    .auto = Procede senza aspettare Invio, come se qualcuno stesse digitando.
    .cast = Invece di mostrare la lezione, ne scrive una registrazione per asciinema.
