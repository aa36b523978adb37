drawing-error-character = il carattere { $character } ({ $code }) di { $text } manca nel font del PDF
drawing-error-right-to-left = { $text } si legge da destra a sinistra, e nel PDF non si può stampare
