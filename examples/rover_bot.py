"""Drives to the nearest gold, or to the nearest place that faces an unseen cell.

Among buried traps it drives to the nearest cell that the radar proves safe.

gridloot match rover --bot "mine=python3 examples/rover_bot.py" --ai autopilot
python3 examples/rover_bot.py gridloot rover --seed 1 --games 20
python3 examples/rover_bot.py gridloot rover --buried --games 20
"""

import json
import subprocess
import sys
from collections import deque
from collections.abc import Iterable
from itertools import product
from typing import IO, Any

HEADINGS = ["north", "east", "south", "west"]
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

Cell = tuple[int, int]


def prove(unread: set[Cell], radar: dict[Cell, int]) -> set[Cell]:
    """The unread cells that one reading, or two, prove to be safe."""
    safe: set[Cell] = set()
    traps: set[Cell] = set()
    while True:
        # A clue is some open cells and the traps among them. Beside the empty one, it stands alone.
        clues: list[tuple[set[Cell], int]] = [(set(), 0)]
        for (row, col), count in radar.items():
            around = unread & set(product(range(row - 1, row + 2), range(col - 1, col + 2)))
            if open_cells := around - safe - traps:
                clues.append((open_cells, count - len(around & traps)))
        settled = len(safe) + len(traps)
        for (cells, count), (other_cells, other_count) in product(clues, clues):
            # If one needs all its own cells and all the other's traps, the other has none to spare.
            if count == other_count + len(cells - other_cells):
                traps |= cells - other_cells
                safe |= other_cells - cells
        if len(safe) + len(traps) == settled:
            return safe


def mark_buried_traps(cells: dict[Cell, str], readings: list[dict[str, Any]]) -> None:
    """Takes unread ground for gold if it is proved safe, and otherwise for a trap."""
    radar = {(reading["at"][0], reading["at"][1]): reading["traps"] for reading in readings}
    unread = {at for at, cell in cells.items() if cell == "." and at not in radar}
    safe = prove(unread, radar)
    for at in unread:
        cells[at] = "*" if at in safe else "x"


def choose(state: dict[str, Any]) -> str:
    cells = {(r, c): cell for r, row in enumerate(state["seen"]) for c, cell in enumerate(row)}
    if "radar" in state:
        mark_buried_traps(cells, state["radar"])
    start: tuple[int, int, int] = (state["at"][0], state["at"][1], HEADINGS.index(state["heading"]))
    routes = {start: ""}
    queue = deque([start])
    while queue:
        row, col, heading = pose = queue.popleft()
        ahead = (row + STEPS[heading][0], col + STEPS[heading][1])
        if cells[row, col] == "*" or cells.get(ahead) == "?":
            return routes[pose]
        exits = {"L": (row, col, (heading - 1) % 4), "R": (row, col, (heading + 1) % 4)}
        if cells.get(ahead, "#") not in "#x":
            exits["M"] = (*ahead, heading)
        for command, following in exits.items():
            if following not in routes:
                routes[following] = routes[pose] + command
                queue.append(following)
    return "Q"


def play(lines: Iterable[str], answers: IO[str] | None, results: IO[str]) -> None:
    for line in lines:
        message = json.loads(line)
        if "seen" not in message:
            print(line, end="", file=results)
        elif not message["over"]:
            print(choose(message), file=answers, flush=True)


def main() -> int:
    if len(sys.argv) == 1:
        play(sys.stdin, answers=sys.stdout, results=sys.stderr)
        return 0
    command = [*sys.argv[1:], "--format", "json"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        play(game.stdout or [], answers=game.stdin, results=sys.stdout)
    return game.returncode


if __name__ == "__main__":
    sys.exit(main())
