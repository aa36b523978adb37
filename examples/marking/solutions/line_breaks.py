"""A slip: str() of a list of lines leaves an n for each line break."""
import re

text = str(open("hopsen.txt", encoding="utf-8").readlines()).lower()
text = re.sub("[^a-z]", "", text.translate({228: "ae", 246: "oe", 252: "ue", 223: "ss"}))


def hops(at):
    return 0 if at >= len(text) else 1 + hops(at + ord(text[at]) - 96)


print("Bella" if hops(0) <= hops(1) else "Amira", "wins after", min(hops(0), hops(1)), "rounds")
