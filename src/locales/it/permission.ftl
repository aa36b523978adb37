permission-read-file = Lo script vuole leggere { $file }. Lo permetti?
permission-read-folder = Lo script vuole leggere la cartella { $folder }. Lo permetti?
permission-create = Lo script vuole scrivere { $files }. Lo permetti?
permission-replace = Lo script vuole sostituire { $files }. Il vecchio contenuto andrà perso. Lo permetti?
permission-run = Lo script vuole eseguire dei programmi con `test`. Lo permetti?
permission-run-unconfined = Questo computer non può isolare un programma, che quindi potrebbe leggere o cancellare i tuoi file. Vuoi eseguirlo lo stesso?

permission-no-read = uno script può leggere solo la propria cartella e la cartella di lavoro, esclusi i file nascosti
permission-no-create = uno script può scrivere solo nella propria cartella, esclusi i file nascosti
permission-no-replace = uno script può sostituire solo i file scritti in questa sessione
permission-files-fix = digita tu il comando oppure, se ti fidi dello script, avvia ludoteca con `--allow-files`
permission-no-run = script, lezioni e dispense non possono avviare altri programmi
permission-run-fix = se ti fidi di questo file, avvia ludoteca con `--allow-run`
