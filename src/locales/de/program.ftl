### Warum ein getestetes Programm abgebrochen ist.

program-crash = Das Programm ist abgestürzt: { $error }
program-crash-at = Das Programm ist in Zeile { $line } von { $file } abgestürzt: { $error }
program-slip-crash = Stürzt ab
