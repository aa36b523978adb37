### The help of Guess Who.

# .invitation is a command that works in a new session. The banner shows it.
who-help-game = Guess Who
    .invitation = ask Barba=SI
    .rules =
        A table lists characters and their traits. Each question keeps the characters that match it and all earlier questions. You win if exactly one is left at the end; none or several is a loss.

        Case, accents and spacing do not matter, and a yes/no trait takes SI, yes, true, 1 and the like. Twins are characters that no question tells apart: the sheet's Alex and Max.

        `who new secret` lets you hunt the bot's character, `who new think` lets the bot hunt yours, and `who new duel` is both in turn. A wrong guess loses.
