### Приветствие и приглашение оболочки.

shell-banner = <b>ludoteca { $version }</b>: пять учебных игр. Попробуйте любую:
shell-banner-keys = `help` — справка, `demo` — уроки, Tab — автодополнение, Ctrl-D — выход.
shell-language-offer = Чтобы перейти на русский язык, введите `lang { $code }`.
shell-press-enter = (чтобы продолжить, нажмите Enter)
shell-help-clear = Очистить экран.
