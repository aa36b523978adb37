"""A slip: a is worth 0, so a hopper who lands on it stays for ever."""
letters = [c for c in open("hopsen.txt", encoding="utf-8").read().lower() if c.isalpha()]
bella = rounds = 0
while bella < len(letters):
    bella += ord(letters[bella]) - ord("a")
    rounds += 1
print("Bella hat nach", rounds, "Runden gewonnen!")
