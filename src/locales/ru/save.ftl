### Ошибки при сохранении и восстановлении сеанса.

save-too-large = сеанс слишком велик: сохранение не может занимать больше { $mebibytes } МиБ
save-too-large-fix = сначала загрузите таблицы и списки поменьше
save-not-a-save = этот файл JSON — не сохранение ludoteca
save-not-a-save-fix = чтобы прочитать его как таблицу или список, введите `who load`, `chain load` или `cross load`
save-newer = у сохранения формат версии { $version }, а эта программа читает версии не выше { $newest }
save-newer-fix = откройте его в более новой версии ludoteca
save-cut-short = сохранение оборвано: у него нет конца
save-not-json = сохранение повреждено: строка { $line }, позиция { $column }
save-wrong-checksum = сохранение изменено или повреждено: не сходится контрольная сумма
save-invalid = сохранение повреждено ({ $reason })
save-unknown-game = в нём указана неизвестная игра { $name }
save-wrong-structure = у него неверная структура: { $error }
save-damaged-fix = загрузите неповреждённую копию; текущий сеанс не изменился
