### The command `picture`, and the texts in the pictures. Styles and backticks have no effect in a picture.

picture-help = Write the current game as a picture, for a slide or a handout.
    .file = End the name with .svg or .pdf. The PDF of Guess Who also has cards to cut out.
picture-error-no-game = there is no game to draw yet
picture-error-no-game-fix = start one, for example with `who new`
picture-error-not-started-fix = start one with `{ $game } new`
picture-error-ending = a picture can be written only as SVG or PDF
picture-error-ending-fix = end the file name with .svg or .pdf
picture-error-use-svg = end the file name with .svg
picture-who-first-cards = Only the first { $shown } of { $total } cards are shown.
picture-who-cut-out = Print one set for each player, and cut along the lines.
picture-who-ruled-out = { $name }: ruled out
picture-who-guess = Is it { $name }?
picture-chain-you = You
picture-chain-bot = Bot
picture-chain-next = Say the next word
picture-chain-length = Words in the chain: { $count }
picture-room-player = You are in row { $row }, column { $column }.
picture-room-walked = Your steps: { $count }
picture-room-expanded = Cells that { $search } expanded: { $count }
picture-room-found = Steps of its path: { $count }
picture-cross-progress = Words found: { $found } of { $total }
picture-hop-meeting = The paths meet on letter { $letter }
