"""Word chain. Try it with `test chain examples:/programs/chain.py`."""

import random

THEMES = {
    "1": ["тигр", "кошка", "кот", "собака", "страус", "аист", "зубр", "дикобраз", "зебра", "жираф", "рыба"],
    "2": ["москва", "екатеренбург", "воронеж", "краснодар", "калининград", "ростов", "вороново", "орел"],
    "3": ["ананас", "салат", "мандарин", "апельсин", "помидор", "огурец", "цукини", "баклажан", "вишня"],
}


def followers(word: str, unused: set[str]) -> list[str]:
    return sorted(other for other in unused if other[0] == word[-1])


def play(unused: set[str]) -> None:
    choices = sorted(unused)
    while choices:
        mine = random.choice(choices)
        unused.remove(mine)
        print(mine)
        while (yours := input("Your word!\n").lower()) not in followers(mine, unused):
            print("No! This word isn't true.")
        unused.discard(yours)
        choices = followers(yours, unused)
    print("I have no word left. You win!")


print("Choose theme:\n1. Animal.\n2. Country.\n3. Plant.")
play(set(THEMES.get(input(), THEMES["1"])))
