### Was `load` meldet, wenn es eine Datei keinem Spiel zuordnen kann.

load-handout = das ist ein Handout
load-handout-fix = führe es mit { $command } aus
load-unsure = es ist nicht klar, was diese Datei enthält
load-unsure-fix = schreibe { $choices }
load-choice = { $command }
    .map = { $command } (eine Karte)
    .questions = { $command } (Fragen)
    .clues = { $command } (Wörter mit Hinweisen)
    .characters = { $command } (eine Personentabelle)
    .words = { $command } (eine Wortliste)
    .text = { $command } (ein Text)
