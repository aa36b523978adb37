"""The baseline for `trials`: makes random mazes, and solves each with breadth-first search and with A*.

Usage: python3 mazes.py COUNT SIDE, where SIDE is odd. The mazes are of the same kind as those of `room new maze`.
"""

import heapq
import random
import sys
from collections import deque

Cell = tuple[int, int]

STEPS = [(-1, 0), (1, 0), (0, 1), (0, -1)]
START = (1, 1)
SHORTCUT_ODDS = 12


def make_maze(side: int) -> set[Cell]:
    """The floor cells. A depth-first walk digs the passages, and then some more walls are removed."""
    floor, path = {START}, [START]
    while path:
        row, column = path[-1]
        choices = [
            (down, right)
            for down, right in STEPS
            if 0 < row + 2 * down < side
            and 0 < column + 2 * right < side
            and (row + 2 * down, column + 2 * right) not in floor
        ]
        if choices:
            down, right = random.choice(choices)
            path.append((row + 2 * down, column + 2 * right))
            floor.add((row + down, column + right))
            floor.add(path[-1])
        else:
            path.pop()
    for row in range(1, side - 1):
        for column in range(1 + row % 2, side - 1, 2):
            if random.random() < 1 / SHORTCUT_ODDS:
                floor.add((row, column))
    return floor


def breadth_first(floor: set[Cell], goal: Cell) -> int:
    """The number of cells that the search expands."""
    frontier, seen, expanded = deque([START]), {START}, 0
    while (cell := frontier.popleft()) != goal:
        expanded += 1
        for down, right in STEPS:
            neighbour = (cell[0] + down, cell[1] + right)
            if neighbour in floor and neighbour not in seen:
                seen.add(neighbour)
                frontier.append(neighbour)
    return expanded


def a_star(floor: set[Cell], goal: Cell) -> int:
    """The number of cells that the search expands."""
    frontier = [(0, 0, START)]
    expanded: set[Cell] = set()
    while True:
        _, steps, cell = heapq.heappop(frontier)
        if cell == goal:
            return len(expanded)
        if cell in expanded:
            continue
        expanded.add(cell)
        for down, right in STEPS:
            neighbour = (cell[0] + down, cell[1] + right)
            if neighbour in floor and neighbour not in expanded:
                estimate = goal[0] - neighbour[0] + goal[1] - neighbour[1]
                heapq.heappush(frontier, (steps + 1 + estimate, steps + 1, neighbour))


def main(count: int, side: int) -> None:
    random.seed(1)
    goal = (side - 2, side - 2)
    by_breadth_first = by_a_star = 0
    for _ in range(count):
        floor = make_maze(side)
        by_breadth_first += breadth_first(floor, goal)
        by_a_star += a_star(floor, goal)
    print("bfs", by_breadth_first / count, "astar", by_a_star / count)


main(int(sys.argv[1]), int(sys.argv[2]))
