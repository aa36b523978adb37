### Lo que dice `load` cuando no puede pasarle un archivo a un juego.

load-handout = es una guía
load-handout-fix = ejecútala con { $command }
load-unsure = no está claro qué contiene este archivo
load-unsure-fix = escribe { $choices }
load-choice = { $command }
    .map = { $command } (un mapa)
    .questions = { $command } (preguntas)
    .clues = { $command } (palabras con definiciones)
    .characters = { $command } (una tabla de personajes)
    .words = { $command } (una lista de palabras)
    .text = { $command } (un texto)
