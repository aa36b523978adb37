"""Guess Who. Try it with `test who examples:/programs/who.py`."""

import csv


def show(characters: list[dict[str, str]]) -> None:
    for character in characters:
        name, *traits = character.values()
        print(name, "-", ", ".join(traits))


with open("personaggi.txt", encoding="utf-8") as table:
    everybody = list(csv.DictReader(table, delimiter=";"))
with open("domande1.txt", encoding="utf-8") as file:
    questions = [line.strip().split("=") for line in file if line.strip()]

print("Personaggi del gioco:")
show(everybody)
remaining = everybody
for number, (trait, value) in enumerate(questions, start=1):
    remaining = [character for character in remaining if character[trait] == value]
    print(f"\nMossa {number} - domanda: {trait} = {value}")
    show(remaining)
print("\nHai vinto!" if len(remaining) == 1 else "\nPeccato, hai perso.")
