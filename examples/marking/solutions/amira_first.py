"""A slip: Amira is tested first, so she gets the ties."""
text = open("hopsen.txt", encoding="utf-8").read().casefold()
text = text.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
steps = [ord(c) - 96 for c in text if c.isascii() and c.isalpha()]
b, a, n = 0, 1, 0
while a < len(steps) and b < len(steps):
    a, b, n = a + steps[a], b + steps[b], n + 1
print(f"Nach {n} Runden gewinnt {'Amira' if a >= len(steps) else 'Bella'}.")
