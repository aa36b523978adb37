### Le risposte di `who hint`, `who tree`, `who isolate` e `who odds`.

who-solver-heading-question = Domanda
who-solver-heading-yes = Sì
who-solver-heading-no = No
who-solver-heading-bits = Bit
who-solver-heading-needed = Media
who-solver-hint-legend = Bit è l'informazione data dalla risposta. Media è il numero medio di domande che servono per finire, compresa questa.
who-solver-best = Scelta migliore: { $commands }
who-solver-best-found = La tabella è troppo grande per una dimostrazione. La migliore scelta trovata: { $command }
who-solver-hint-nobody = Non è rimasto nessuno, quindi altre domande non servono. Con `undo` ne annulli una.
who-solver-hint-one = Non servono altre domande, perché resta solo { $name }.
who-solver-hint-twins = Nessuna domanda è utile, perché { $names } sono personaggi gemelli.

who-solver-tree-title = Indovina chi: un albero di decisione
who-solver-tree-question = { $question }?
who-solver-levels-shown =
    { $count ->
        [one] Qui vedi solo il primo livello. `who tree albero.svg` li disegna tutti.
       *[other] Qui vedi solo i primi { $count } livelli. `who tree albero.svg` li disegna tutti.
    }
who-solver-tree-proven = <good>È dimostrato che questo albero è il migliore.</good>
who-solver-tree-inexact = <warning>Questo albero è approssimato: potrebbe esisterne uno migliore.</warning>
who-solver-tree-cost =
    Richiede { $total ->
        [one] { $total } domanda
       *[other] { $total } domande
    } per { $characters ->
        [one] { $characters } personaggio
       *[other] { $characters } personaggi
    }: in media { $average }, al massimo { $worst }.

who-solver-left =
    { $count ->
        [one] <quiet>ne resta { $count }</quiet>
       *[other] <quiet>ne restano { $count }</quiet>
    }
who-solver-isolated =
    { $count ->
        [one] Per isolare { $name } basta { $count } domanda.
       *[other] Per isolare { $name } servono { $count } domande.
    }
who-solver-fewest = Con meno domande non si può.
who-solver-maybe-fewer = Potrebbero bastarne meno, perché la ricerca si è fermata al suo limite.
who-solver-not-isolated =
    { $count ->
        [one] Non si può isolare { $name }, perché resta sempre anche il personaggio gemello { $twins }.
       *[other] Non si può isolare { $name }, perché restano sempre anche i personaggi gemelli { $twins }.
    }
who-solver-only-twins-left =
    { $count ->
        [one] Per escludere tutti gli altri basta { $count } domanda.
       *[other] Per escludere tutti gli altri servono { $count } domande.
    }

who-solver-heading-wins = Vittorie
who-solver-percent = { $number }%
who-solver-odds-of-first =
    { $wins ->
        [one] Se nessuno dei due sbaglia, chi comincia vince con { $wins } coppia di personaggi segreti su { $pairs } ({ $percent }).
       *[other] Se nessuno dei due sbaglia, chi comincia vince con { $wins } coppie di personaggi segreti su { $pairs } ({ $percent }).
    }
who-solver-your-odds =
    { $wins ->
        [one] Se nessuno dei due sbaglia, vinci con { $wins } coppia di personaggi segreti su { $pairs } ({ $percent }).
       *[other] Se nessuno dei due sbaglia, vinci con { $wins } coppie di personaggi segreti su { $pairs } ({ $percent }).
    }
