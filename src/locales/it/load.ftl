### Che cosa dice `load` quando non sa a quale gioco passare un file.

load-handout = questa è una dispensa
load-handout-fix = rieseguila con { $command }
load-unsure = non è chiaro che cosa contenga questo file
load-unsure-fix = scrivi { $choices }
load-choice = { $command }
    .map = { $command } (una mappa)
    .questions = { $command } (domande)
    .clues = { $command } (parole con definizioni)
    .characters = { $command } (una tabella di personaggi)
    .words = { $command } (una lista di parole)
    .text = { $command } (un testo)
