"""A right solution."""
text = open("hopsen.txt", encoding="utf-8").read().lower()
for umlaut, spelling in ("ä", "ae"), ("ö", "oe"), ("ü", "ue"), ("ß", "ss"):
    text = text.replace(umlaut, spelling)
values = [ord(c) - ord("a") + 1 for c in text if "a" <= c <= "z"]


def race():
    place, rounds = {"Bella": 0, "Amira": 1}, 0
    while True:
        rounds += 1
        for name in place:
            place[name] += values[place[name]]
            if place[name] >= len(values):
                return name, rounds


print("%s hat nach %d Runden gewonnen!" % race())
