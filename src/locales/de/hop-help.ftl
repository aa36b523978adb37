### Die Hilfe zu Texthopsen.

hop-help-game = Texthopsen
    .invitation = hop trace
    .rules =
        In einem Text zählen nur die Buchstaben. Bella startet auf dem ersten, Amira auf dem zweiten. In jeder Runde springt erst Bella und dann Amira so weit vor, wie der Buchstabe wert ist, auf dem sie steht (a=1 … z=26). Wer zuerst über den letzten Buchstaben hinausspringt, gewinnt.

        Es gibt drei Regelvarianten. Voreingestellt ist `rules=latin`, die Regel aus der Originalaufgabe: Aus ä, ö, ü und ß wird ae, oe, ue und ss. `rules=bwinf` ist die Regel des Wettbewerbs: Diese vier Buchstaben haben die Werte 27 bis 30.

        `rules=legacy` zählt außerdem jeden Zeilenumbruch als Buchstaben n. Das Ergebnis hängt dann davon ab, wo die Zeilen enden. Das Programm der Originalaufgabe macht das aus Versehen. Deshalb nennt sie für ihr erstes Beispiel 79 Runden, obwohl es nach ihrer Regel 82 sind.

hop-help-hop = Lässt Bella und Amira um die Wette durch einen Text hopsen.
    .file = Die Datei mit dem Text. 1 bis 5 stehen für hopsen1.txt bis hopsen5.txt, und - steht für die Standardeingabe. Ohne Angabe gilt der letzte Text.
    .text = Nimmt diesen Text für das Rennen.
    .excerpt = Nimmt nur so viele Buchstaben, ab einer zufälligen Stelle im Text.
    .random = Nimmt so viele zufällige Buchstaben, mit den Häufigkeiten des Textes. Das ist die richtige Wahl für Experimente.
    .trace = Markiert jeden Buchstaben, auf dem jemand landet, und zeigt die Runden.
    .starts = Vergleicht die ersten zehn Buchstaben als Startplätze.
hop-help-rules = Welche Zeichen als Buchstaben zählen.
    .latin = Aus ä, ö, ü und ß wird ae, oe, ue und ss.
    .legacy = Wie latin, aber jeder Zeilenumbruch zählt als Buchstabe n.
    .bwinf = ä, ö, ü und ß haben die Werte 27 bis 30.
hop-help-load = Liest einen Text für `hop`.
hop-help-new = Startet ein Rennen durch den eingebauten Text.
hop-help-show = Zeigt den letzten Text.
hop-help-hint = Dasselbe wie `hop starts`.
hop-help-solve = Dasselbe wie `hop trace`.
