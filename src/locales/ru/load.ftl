### Что сообщает `load`, когда не может передать файл игре.

load-handout = это конспект
load-handout-fix = выполните его командой { $command }
load-unsure = непонятно, что в этом файле
load-unsure-fix = введите { $choices }
load-choice = { $command }
    .map = { $command } (карта)
    .questions = { $command } (вопросы)
    .clues = { $command } (слова с определениями)
    .characters = { $command } (таблица персонажей)
    .words = { $command } (список слов)
    .text = { $command } (текст)
