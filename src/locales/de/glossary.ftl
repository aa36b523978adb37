### The German word for each term. The reader is addressed as "du". Only a lesson addresses the class, as "ihr".
### A message speaks of a team in the third person.

## The program

# seed: Startwert
# random draw: Zufallsentscheidung
# session: Sitzung
# save: Spielstand
# command: Befehl
# statement: Anweisung
# body: Rumpf
# expression: Ausdruck
# flag, option: Option
# reply: Antwort
# script: Skript
# handout: Handout
# lesson: Lektion
# recording: Aufzeichnung
# trial: Versuch
# mean: Mittelwert
# hint, and the advice below an error: Tipp
# bot: Bot
# built-in: eingebaut
# the original exercise: die Originalaufgabe
# wording: Wortlaut

## Files

# folder: Ordner
# encoding: Kodierung
# separator: Trennzeichen
# header: Kopfzeile
# heading: Überschrift
# cell of a table: Zelle
# workbook: Arbeitsmappe

## Testing

# lab: Testfallsammlung
# case: Testfall
# check: Prüfung
# slip: Fehler
# submission: Abgabe
# verdict: Ergebnis
# output: Ausgabe
# transcript: Protokoll
# feedback: Rückmeldung
# score: Punktzahl
# gradebook: Bewertungstabelle
# confine: abschotten

## Guess Who: Wer ist es?

# character: Person
# attribute: Merkmal
# twin: Zwilling
# decision tree: Entscheidungsbaum

## Word chain: Wortkette

# chain: Kette
# theme: Thema
# unused: unbenutzt
# trap: Falle

## Room Escape

# level: Level (das)
# map: Karte
# grid: Gitter
# cell of a grid: Feld
# move: Zug
# expand a cell: ein Feld untersuchen
# breadth-first search: Breitensuche
# depth-first search: Tiefensuche

## Crosswords: Kreuzworträtsel

# puzzle: Rätsel
# clue: Hinweis
# across: waagerecht
# down: senkrecht
# comb: Kammrätsel
# label: Kennung
# layout: Anordnung

## Texthopsen

# hop: Sprung
# round: Runde
# race: Rennen
# tie: Gleichstand
# rule set: Regelvariante
# excerpt: Ausschnitt
