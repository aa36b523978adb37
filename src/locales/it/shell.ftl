### Il messaggio di benvenuto e il prompt della shell.

shell-banner = <b>ludoteca { $version }</b>: cinque giochi da fare in classe. Provane uno:
shell-banner-keys = `help` apre la guida, `demo` elenca le lezioni, Tab completa, Ctrl-D esce.
shell-language-offer = Scrivi `lang { $code }` per usare ludoteca in italiano.
shell-press-enter = (premi Invio per continuare)
shell-help-clear = Pulisce lo schermo.
