"""Plays either side of the chase, by street distance. It runs in a match, or starts a game itself.

gridloot match chase --preset heist --bot "mine=python3 examples/chase_bot.py" --ai normal
python3 examples/chase_bot.py gridloot chase --preset duel --games 20
"""

import json
import math
import subprocess
import sys
from collections import deque
from collections.abc import Iterable
from typing import IO, Any

Cell = tuple[int, int]
State = dict[str, Any]

STEPS = {
    "nw": (-1, -1),
    "n": (-1, 0),
    "ne": (-1, 1),
    "w": (0, -1),
    "e": (0, 1),
    "sw": (1, -1),
    "s": (1, 0),
    "se": (1, 1),
}


def cell_of(thing: State) -> Cell:
    row, col = thing["at"]
    return row, col


def moves_to(goals: list[Cell], state: State) -> dict[Cell, int]:
    """How many moves each street is from the nearest of the goals."""
    rules = state["rules"]
    buildings = {(row, col) for row, col in state.get("buildings", [])}
    moves = dict.fromkeys(goals, 0)
    queue = deque(goals)
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS.values():
            near = (row + down, col + right)
            is_inside = 0 <= near[0] < rules["rows"] and 0 <= near[1] < rules["cols"]
            if is_inside and near not in buildings and near not in moves:
                moves[near] = moves[row, col] + 1
                queue.append(near)
    return moves


def choose(state: State) -> str:
    row, col = cell_of(state[state["side"]][state["to_move"] - 1])
    ends: dict[str, Cell] = {
        way: (row + STEPS[way][0], col + STEPS[way][1]) for way in state["legal"]
    }
    robbers = [cell_of(robber) for robber in state["robbers"] if robber["active"]]
    if state["side"] == "police":
        to_robber = moves_to(robbers, state)

        def gap(way: str) -> tuple[int, float]:
            """Of the steps that are equally near by street, the straightest cuts a robber off."""
            return to_robber[ends[way]], min(math.dist(ends[way], robber) for robber in robbers)

        return min(ends, key=gap)

    to_officer = moves_to([cell_of(officer) for officer in state["police"]], state)
    to_jewel = moves_to([cell_of(jewel) for jewel in state["jewels"]], state)

    def merit(way: str) -> tuple[int, bool, int, int]:
        """Safety comes first, then not bumping into a friend, then near and dear jewels."""
        end = ends[way]
        return min(to_officer.get(end, 2), 2), end not in robbers, -to_jewel.get(end, 0), sum(end)

    return max(ends, key=merit)


def play(lines: Iterable[str], answers: IO[str] | None, results: IO[str]) -> None:
    for line in lines:
        message = json.loads(line)
        if "to_move" in message:
            print(choose(message), file=answers, flush=True)
        elif "turn" not in message:
            print(line, end="", file=results)


def main() -> int:
    if len(sys.argv) == 1:
        play(sys.stdin, answers=sys.stdout, results=sys.stderr)
        return 0
    side = [] if "--play" in sys.argv else ["--play", "police"]
    command = [*sys.argv[1:], *side, "--format", "json"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        play(game.stdout or [], answers=game.stdin, results=sys.stdout)
    return game.returncode


if __name__ == "__main__":
    sys.exit(main())
