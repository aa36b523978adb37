### Gli errori di lettura e scrittura dei file.

files-missing = il file non esiste
files-missing-fix = controlla il nome; nella shell puoi completarlo con Tab
files-missing-in-script-fix = in uno script i percorsi partono dalla cartella dello script
files-no-permission-to-read = non hai il permesso di leggere questo file
files-unreadable = impossibile leggere il file ({ $error })
files-is-folder = questa è una cartella
files-is-folder-fix = indica uno dei file che contiene
files-stdin-in-use = lo standard input serve già per i comandi, quindi non può fornire un testo
files-stdin-in-use-fix = indica un file, oppure esegui `ludoteca hop -` da solo

files-exists = il file esiste già
files-exists-fix = aggiungi `force` per sostituirlo, oppure scegli un altro nome
files-not-ordinary = questo non è un file normale
files-read-only = il file è di sola lettura
files-other-name-fix = scegli un altro nome
files-no-folder = la cartella di questo file non esiste
files-no-folder-fix = prima crea la cartella
files-no-permission-to-write = non hai il permesso di scrivere qui
files-disk-full = il disco è pieno
files-unwritable = impossibile scrivere il file ({ $error })
files-other-place-fix = scegli un'altra posizione
files-built-in = i file inclusi nel programma non si possono modificare
files-built-in-fix = indica un file tuo
files-in-trial = una prova non può scrivere file
files-in-trial-fix = per conservare i risultati scrivi `out=FILE` prima dei due punti
