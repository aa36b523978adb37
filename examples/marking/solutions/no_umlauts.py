"""A slip: only a to z are kept, so the umlauts vanish."""
from string import ascii_lowercase

letters = [c for c in open("hopsen.txt", encoding="utf-8").read().lower() if c in ascii_lowercase]
bella, amira, rounds = 0, 1, 0
while max(bella, amira) < len(letters):
    bella += ascii_lowercase.index(letters[bella]) + 1
    amira += ascii_lowercase.index(letters[amira]) + 1
    rounds += 1
print("Gewinnerin:", "Bella" if bella >= len(letters) else "Amira")
print("Runden:", rounds)
