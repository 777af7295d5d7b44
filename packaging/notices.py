"""Gathers the licences of the crates and the fonts that are built into gridloot.

python3 packaging/notices.py TARGET OUTPUT
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
PREFACE = """Third-party notices for gridloot

gridloot is built from the libraries and fonts below. Where a library offers a choice of
licences, all of them are given. A library that ships no licence file is listed with its
authors and the name of its licence, whose text stands further down.
"""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def built_in(target: str) -> list[dict[str, Any]]:
    """The packages that the program depends on, for this target."""
    options = ["--features=sound", "--edges=normal", "--prefix=none", f"--target={target}"]
    used = {tuple(line.split()[:2]) for line in cargo("tree", *options).splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version=1", "--features=sound"))
    return [
        package
        for package in metadata["packages"]
        if (package["name"], "v" + package["version"]) in used and package["source"]
    ]


def licence_files(package: dict[str, Any]) -> list[Path]:
    folder = Path(package["manifest_path"]).parent
    named = [path for path in folder.iterdir() if LICENCE_FILE.search(path.name)]
    in_folders = [path for entry in named if entry.is_dir() for path in entry.iterdir()]
    # A font's licence is a text file beside it.
    of_fonts = list(folder.glob("fonts/*.txt"))
    return sorted(path for path in named + in_folders + of_fonts if path.is_file())


def main() -> None:
    target, output = sys.argv[1:]
    lines = [PREFACE]
    users_of: dict[str, list[str]] = defaultdict(list)
    for package in built_in(target):
        name = f"{package['name']} {package['version']}"
        files = licence_files(package)
        authors = "" if files else "; by " + (", ".join(package["authors"]) or "its authors")
        lines.append(f"{name}: {package['license']}{authors}")
        for path in files:
            text = path.read_text(encoding="utf-8", errors="replace").strip()
            users_of[text].append(f"{name} ({path.name})")

    # The icons' crate has its own licence, and not that of the font inside it.
    phosphor = Path(__file__).with_name("LICENSE-Phosphor.txt")
    users_of[phosphor.read_text(encoding="utf-8").strip()].append("Phosphor Icons")
    for text, users in users_of.items():
        lines += ["", "=" * 79, *users, "-" * 79, text]
    Path(output).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
