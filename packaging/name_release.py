"""Names a built page after its contents: `name_release.py FOLDER`.

It renames the folder `game`, and fills the name into the page and its service worker.
"""

import hashlib
import json
import sys
from pathlib import Path


def main(folder: Path) -> None:
    digest = hashlib.sha256()
    for file in sorted(folder.rglob("*.*")):
        digest.update(file.read_bytes())
    release = f"game-{digest.hexdigest()[:12]}"
    game = (folder / "game").rename(folder / release)

    kept = [f"{release}/{file.name}" for file in sorted(game.iterdir())]
    kept += ["manifest.webmanifest", "icon.svg", "icon.png"]
    blanks = {
        "RELEASE_FOLDER": release,
        "RELEASE_FILES": json.dumps(kept),
        "WASM_BYTES": str((game / "gridloot_bg.wasm").stat().st_size),
    }
    for file in (folder / "index.html", folder / "worker.js"):
        text = file.read_text(encoding="utf-8")
        for blank, value in blanks.items():
            text = text.replace(blank, value)
        file.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
