### I risultati di `test`.

test-summary-pass =
    { $count ->
        [one] <good>Il programma supera il controllo.</good>
       *[other] <good>Il programma supera { $count } controlli su { $count }.</good>
    }
test-summary-fail =
    { $passed ->
        [one] <bad>Il programma supera { $passed } controllo su { $count }.</bad>
       *[other] <bad>Il programma supera { $passed } controlli su { $count }.</bad>
    }
test-summary-broken = <bad>Non è stato possibile testare il programma.</bad>
test-input-file = Sbaglia con questo file { $file }:
test-excerpt = Dall'output:
test-more-lines =
    { $count ->
        [one] <quiet>(ancora { $count } riga)</quiet>
       *[other] <quiet>(altre { $count } righe)</quiet>
    }

test-column-name = Nome
test-column-verdict = Esito
test-column-checks = Controlli
test-column-slip = Errore
test-column-programs = Programmi
test-column-commonest = Errori più comuni
test-class-summary = Programmi che superano il test: { $passed } su { $count }.
test-feedback-hint = Con `feedback=DIR` ogni studente ha una pagina che gli spiega l'errore.
test-wrote-feedback =
    { $count ->
        [one] In { $folder } è stata scritta { $count } pagina di correzione.
       *[other] In { $folder } sono state scritte { $count } pagine di correzione.
    }

test-cannot-read = Il file { $file } non si può leggere. Forse è danneggiato, cifrato o chiuso in troppi file zip uno dentro l'altro.
test-too-large = L'elaborato è troppo grande. Il limite è di { $size } MiB e { $files } file, esclusi documenti e immagini.
