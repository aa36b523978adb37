python-other-language = Эта страница умеет запускать только Python. Проверьте эту программу с помощью ludoteca в терминале.
python-unsupported = Программе нужно то, чего нет в Python на этой странице: { $error }. Если это не забытый файл работы, проверьте программу с помощью ludoteca в терминале.
python-no-commands = эта страница умеет запускать только Python, но не другие команды
python-no-commands-fix = уберите `run=` или запустите ludoteca в терминале
