"""Plays the police by closing on the nearest robber.

python3 examples/chase_bot.py gridloot chase --preset duel --games 20
"""

import json
import subprocess
import sys
from typing import Any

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


def choose(state: dict[str, Any]) -> str:
    row, col = state["police"][state["to_move"] - 1]["at"]
    robbers: list[list[int]] = [r["at"] for r in state["robbers"] if r["active"]]
    legal: list[str] = state["legal"]

    def gap(direction: str) -> int:
        down, right = STEPS[direction]
        return int(min((r - row - down) ** 2 + (c - col - right) ** 2 for r, c in robbers))

    return min(legal, key=gap)


def main() -> int:
    command = [*sys.argv[1:], "--play", "police", "--format", "json"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        for line in game.stdout or []:
            message = json.loads(line)
            if "to_move" in message:
                print(choose(message), file=game.stdin, flush=True)
            elif "turn" not in message:
                print(line, end="")
    return game.returncode


if __name__ == "__main__":
    sys.exit(main())
