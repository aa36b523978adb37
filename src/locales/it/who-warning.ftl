### Gli avvisi di Indovina chi.

who-warning-twins = { $names } sono personaggi gemelli: nessuna domanda li distingue
who-warning-row-skipped = la riga { $row } viene saltata, perché non è un personaggio
who-warning-no-values = { $name } non ha valori, ma conta come personaggio
who-warning-short-row = la riga di { $name } ha troppo poche celle, quindi quelle mancanti contano come vuote
who-warning-no-heading = la colonna { $number } viene saltata, perché non ha un'intestazione
who-warning-row-numbers = la colonna { $number } viene saltata, perché serve solo a numerare le righe
who-warning-header-like-character = questa riga viene letta come intestazione, ma sembra un personaggio
who-warning-not-yes-or-no = { $value } non è né sì né no, quindi { $attribute } non è una caratteristica sì/no

who-warning-unused-value = nessuno ha { $attribute } { $value }; i valori nella tabella sono { $values }
who-warning-new-value = { $value } è un nuovo valore di { $attribute }; finora i valori erano { $values }
who-warning-inexact-bot = la tabella è troppo grande per una soluzione esatta, quindi non è dimostrato che il bot giochi al meglio
