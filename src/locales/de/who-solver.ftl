### Die Antworten von `who hint`, `who tree`, `who isolate` und `who odds`.

who-solver-heading-question = Frage
who-solver-heading-yes = Ja
who-solver-heading-no = Nein
who-solver-heading-bits = Bit
who-solver-heading-needed = Nötig
who-solver-hint-legend = „Bit“ ist der Informationsgehalt der Antwort. „Nötig“ ist die mittlere Anzahl der Fragen bis zum Ende, diese mitgezählt.
who-solver-best = Am besten: { $commands }
who-solver-best-found = Für einen Beweis ist die Tabelle zu groß. Die beste gefundene Frage: { $command }
who-solver-hint-nobody = Es ist niemand übrig, also hilft keine Frage. `undo` nimmt eine Frage zurück.
who-solver-hint-one = Du brauchst keine Frage mehr, denn nur { $name } ist übrig.
who-solver-hint-twins = Keine Frage hilft weiter, denn { $names } sind Zwillinge.

who-solver-tree-title = Wer ist es? Ein Entscheidungsbaum
who-solver-tree-question = { $question }?
who-solver-levels-shown =
    { $count ->
        [one] Du siehst nur die erste Ebene. `who tree baum.svg` zeichnet alle.
       *[other] Du siehst nur die ersten { $count } Ebenen. `who tree baum.svg` zeichnet alle.
    }
who-solver-tree-proven = <good>Dieser Baum ist nachweislich optimal.</good>
who-solver-tree-inexact = <warning>Dieser Baum ist eine Näherung: Vielleicht gibt es einen besseren.</warning>
who-solver-tree-cost =
    Er braucht { $total ->
        [one] { $total } Frage
       *[other] { $total } Fragen
    } für { $characters ->
        [one] { $characters } Person
       *[other] { $characters } Personen
    }: im Mittel { $average } und höchstens { $worst }.

who-solver-left = <quiet>{ $count } übrig</quiet>
who-solver-isolated =
    { $count ->
        [one] Nach { $count } Frage ist { $name } gefunden.
       *[other] Nach { $count } Fragen ist { $name } gefunden.
    }
who-solver-fewest = Mit weniger Fragen geht es nicht.
who-solver-maybe-fewer = Vielleicht geht es mit weniger Fragen, denn die Suche hat ihre Grenze erreicht.
who-solver-not-isolated =
    { $count ->
        [one] { $name } bleibt nie allein übrig, denn der Zwilling { $twins } bleibt immer dabei.
       *[other] { $name } bleibt nie allein übrig, denn die Zwillinge { $twins } bleiben immer dabei.
    }
who-solver-only-twins-left =
    { $count ->
        [one] Nach { $count } Frage sind alle anderen ausgeschieden.
       *[other] Nach { $count } Fragen sind alle anderen ausgeschieden.
    }

who-solver-heading-wins = Siege
who-solver-percent = { $number }{"\u00A0"}%
who-solver-odds-of-first =
    { $pairs ->
        [one] Spielen beide Seiten perfekt, gewinnt die erste bei { $wins } von { $pairs } Paar geheimer Personen ({ $percent }).
       *[other] Spielen beide Seiten perfekt, gewinnt die erste bei { $wins } von { $pairs } Paaren geheimer Personen ({ $percent }).
    }
who-solver-your-odds =
    { $pairs ->
        [one] Spielen beide Seiten perfekt, gewinnst du bei { $wins } von { $pairs } Paar geheimer Personen ({ $percent }).
       *[other] Spielen beide Seiten perfekt, gewinnst du bei { $wins } von { $pairs } Paaren geheimer Personen ({ $percent }).
    }
