### The help of Room Escape.

# .invitation is a command that works in a new session. The banner shows it.
room-help-game = Room Escape
    .invitation = room new
    .rules =
        You are G, and the exit is U. Level L is a square of side L+2, with the exit at the bottom right. Each exit leads to the next level, and the exit of the last level wins the game. You lose if you step off the grid.

        Move with n (up), s (down), e (right) and o or w (left). In the shell, you can type the letter alone.

        Maps and mazes also have walls (#) and holes (O). A wall stops you, and you lose if you step into a hole. `room load` reads a map from a file, `room set` edits it, and `room solve` shows how three searches find the way.

room-help-new = Start the levels, a maze or a built-in map.
    .map = Play this map and not the levels.
    .map-maze = A random maze.
    .map-field = An open field with a few walls.
    .map-cup = A wall in the shape of a cup, between you and the exit.
    .map-lake = A frozen lake with holes.
    .level = The first level.
    .last = The last level.
    .at = The cell where you start, counted from 0.
    .size = The side of the maze.
room-help-load = Read a map from a file.
    .at = The cell of the start, counted from 0. It replaces the start in the file.
    .to = The cell of the exit, counted from 0. It replaces the exits in the file.
    .wall = The symbols of the walls. Every other symbol is floor, the start or the exit.
room-help-move = Take one or more steps.
    .steps = n, s, e or o (w works too), several of them such as sse, or words such as north and left.
room-help-set = Change one cell of the map.
    .cell = The row and the column, counted from 0.
    .tile = What the cell becomes.
    .tile-floor = You can walk on it.
    .tile-wall = It stops you.
    .tile-hole = You lose if you step into it.
    .tile-exit = It ends the level. A map can have several exits.
room-help-show = Show the room.
room-help-hint = Give the next step of a shortest way out.
room-help-solve = Show a search for the exit, and compare the three searches.
    .search = The search to draw.
    .search-bfs = Breadth-first search.
    .search-astar = A* search.
    .search-dfs = Depth-first search.
    .watch = Animate the search on a terminal.
room-help-walk = Let your function walk the room, and compare its path with the shortest.
    .bot = A function of one parameter, the turn, with the fields `player`, `exit`, `open` and `path`. It returns one step. Mazes have loops.
    .limit = The most steps that it may take.
    .watch = Show the walk step by step.
