"""Drives to the nearest gold, or to the nearest place that faces an unseen cell.

gridloot match rover --bot "mine=python3 examples/rover_bot.py" --ai autopilot
python3 examples/rover_bot.py gridloot rover --seed 1 --games 20
"""

import json
import subprocess
import sys
from collections import deque
from collections.abc import Iterable
from typing import IO, Any

HEADINGS = ["north", "east", "south", "west"]
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def choose(state: dict[str, Any]) -> str:
    cells = {(r, c): cell for r, row in enumerate(state["seen"]) for c, cell in enumerate(row)}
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
