"""Puts the page together round a built game: `assemble_page.py FOLDER [ADDRESS]`.

The game is in FOLDER/game, which is renamed after its contents so that no cache can mix two
releases. ADDRESS is where the page will be published, which the previews of links need.
"""

import hashlib
import html
import json
import shutil
import sys
from pathlib import Path

PROJECT = Path(__file__).parents[1]
TEMPLATES = ["web/index.html", "web/worker.js"]
# The worker keeps these beside the page and the game.
KEPT = [
    "web/manifest.webmanifest",
    "web/icon-maskable.png",
    "packaging/icon.png",
    "assets/art/icon.svg",
]


def preview_tags(address: str) -> str:
    """A preview takes only whole addresses, so a page whose own is not known has no such tags."""
    if not address:
        return ""
    folder = html.escape(address.rstrip("/"))
    return (
        f'<meta property="og:url" content="{folder}/">\n'
        f'<meta property="og:image" content="{folder}/icon.png">'
    )


def main(folder: Path, address: str = "") -> None:
    shutil.copytree(PROJECT / "web/scripts", folder / "game", dirs_exist_ok=True)
    for source in TEMPLATES + KEPT:
        shutil.copy(PROJECT / source, folder)

    digest = hashlib.sha256(address.encode())
    for file in sorted(folder.rglob("*.*")):
        digest.update(file.read_bytes())
    release = f"game-{digest.hexdigest()[:12]}"
    game = (folder / "game").rename(folder / release)

    kept = [f"{release}/{file.name}" for file in sorted(game.iterdir())]
    kept += [Path(source).name for source in KEPT]
    blanks = {
        "RELEASE_FOLDER": release,
        "RELEASE_FILES": json.dumps(kept),
        "WASM_BYTES": str((game / "gridloot_bg.wasm").stat().st_size),
        "<!-- PREVIEW_TAGS -->": preview_tags(address),
    }
    for source in TEMPLATES:
        file = folder / Path(source).name
        text = file.read_text(encoding="utf-8")
        for blank, value in blanks.items():
            text = text.replace(blank, value)
        file.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
