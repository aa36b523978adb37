### Ошибки при чтении и записи файлов.

files-missing = такого файла нет
files-missing-fix = проверьте имя; в оболочке его дополнит клавиша Tab
files-missing-in-script-fix = пути в сценарии отсчитываются от его папки
files-no-permission-to-read = у вас нет прав на чтение этого файла
files-unreadable = не удаётся прочитать файл ({ $error })
files-is-folder = это папка
files-is-folder-fix = укажите файл в ней
files-stdin-in-use = со стандартного ввода уже читаются команды, поэтому взять оттуда текст нельзя
files-stdin-in-use-fix = укажите файл или запустите `ludoteca hop -` отдельно

files-exists = такой файл уже есть
files-exists-fix = добавьте `force`, чтобы заменить его, или выберите другое имя
files-not-ordinary = это не обычный файл
files-read-only = файл доступен только для чтения
files-other-name-fix = выберите другое имя
files-no-folder = папки для этого файла не существует
files-no-folder-fix = сначала создайте папку
files-no-permission-to-write = у вас нет прав на запись в это место
files-disk-full = на диске нет места
files-unwritable = не удаётся записать файл ({ $error })
files-other-place-fix = выберите другое место
files-built-in = встроенные файлы изменять нельзя
files-built-in-fix = укажите свой файл
files-in-trial = во время испытания нельзя записывать файлы
files-in-trial-fix = чтобы сохранить результаты, напишите `out=FILE` перед двоеточием
