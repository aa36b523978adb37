### Perché il programma di uno studente si è fermato.

program-crash = Il programma è andato in errore: { $error }
program-crash-at = Il programma è andato in errore alla riga { $line } di { $file }: { $error }
program-slip-crash = Va in errore
