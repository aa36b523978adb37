### Проверка программ, которые ведут диалог с игроком.

dialogue-last-input = Последний ввод: { $input }.
dialogue-may-wait-for-command = Если программа ждёт команду перед началом игры, укажите эту команду в `before=`.
dialogue-missing-line = В исходном задании здесь выводится { $expected }, а программа этого не выводит.
dialogue-extra-line = Программа выводит здесь { $found }, а в исходном задании этого нет.
dialogue-cases-unneeded = для этой игры тесты не нужны: с программой играют, пока не встретятся все ситуации
dialogue-cases-unneeded-fix = уберите `cases=`
