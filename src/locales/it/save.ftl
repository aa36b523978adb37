### Gli errori nel salvare una sessione o nel caricare un salvataggio.

save-too-large = la sessione è troppo grande: un salvataggio non può superare { $mebibytes } MiB
save-too-large-fix = prima carica tabelle e liste più piccole
save-not-a-save = questo file JSON non è un salvataggio di ludoteca
save-not-a-save-fix = per leggerlo come tabella o lista usa `who load`, `chain load` o `cross load`
save-newer = il salvataggio usa la versione { $version } del formato, ma questo programma legge solo fino alla versione { $newest }
save-newer-fix = aprilo con una versione più recente di ludoteca
save-cut-short = il salvataggio è troncato: manca la parte finale
save-not-json = il salvataggio è danneggiato alla riga { $line }, colonna { $column }
save-wrong-checksum = il salvataggio è stato modificato o danneggiato: il codice di controllo non corrisponde
save-invalid = il salvataggio è danneggiato ({ $reason })
save-unknown-game = contiene il gioco sconosciuto { $name }
save-wrong-structure = la sua struttura è sbagliata: { $error }
save-damaged-fix = carica una copia integra; la sessione in corso non è cambiata
