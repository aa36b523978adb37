### Glossario: la parola italiana scelta per ogni termine.
### Al lettore si dà del tu; nelle lezioni ci si rivolge alla classe con il voi.

## I giochi

# Guess Who: Indovina chi
# Word chain: Catena di parole
# Room Escape: Fuga dalla stanza
# Crosswords: Cruciverba
# Texthopsen: Texthopsen
# the original exercise: l'esercizio originale
# game: gioco; partita (quella in corso)
# hint: suggerimento
# advice (below an error): consiglio
# bot: bot
# built-in: incluso

## La sessione

# seed: seme
# random draw: estrazione casuale
# script: script
# handout: dispensa
# lesson: lezione
# step (of a lesson): passo
# save: salvataggio
# recording: registrazione
# flag, option: opzione
# statement: istruzione
# body: corpo
# indentation: indentazione
# reply: risposta
# trial: prova
# confidence interval: intervallo di confidenza
# workbook: cartella di lavoro
# header, heading: intestazione
# cell (of a table): cella

## La correzione

# lab: laboratorio
# case: caso (di test)
# check: controllo
# to test: testare
# to mark: correggere
# slip: errore
# submission: elaborato
# verdict: esito
# report: resoconto
# score: punteggio
# gradebook: registro dei voti
# transcript: trascrizione
# wording: messaggi
# output: output

## Indovina chi

# character: personaggio
# attribute: caratteristica
# twin: gemello
# duel: duello
# decision tree: albero di decisione

## Catena di parole

# chain: catena
# theme: categoria
# word list: lista di parole
# team: squadra
# trap: trappola

## Fuga dalla stanza

# room: stanza
# grid: griglia
# cell (of a grid): casella
# floor, wall, hole: pavimento, muro, buca
# start, exit: partenza, uscita
# maze: labirinto
# path: percorso
# breadth-first search: ricerca in ampiezza
# depth-first search: ricerca in profondità
# to expand: espandere

## Cruciverba

# puzzle: cruciverba
# layout: schema
# comb: schema a pettine
# clue: definizione
# across, down: orizzontali, verticali
# label: etichetta
# answer key: soluzione

## Texthopsen

# race: gara
# hop: salto
# round: turno
# rule set: regolamento
# excerpt: brano
# line break: a capo
