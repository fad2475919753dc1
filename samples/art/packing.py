"""Packs sprites into an image and writes its sheet file."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL import Image

from drawing import Canvas, bounds

GAP = 2


def write_sheet(sample: Path, name: str, animations: Mapping[str, Sequence[Canvas]]) -> None:
    """Write `images/<name>.png`, one trimmed animation a row, and `sheets/<name>.json`."""
    sheet = Canvas()
    entries = []
    top, width = GAP, 0
    for animation, sprites in animations.items():
        left, tallest = GAP, 0
        for index, sprite in enumerate(sprites):
            # Each rect contains its origin, even where the picture is off to one side.
            x, y, w, h = bounds([*sprite.pixels, (0, -1)])
            sheet.pixels.update({(left + px - x, top + py - y): c for (px, py), c in sprite.pixels.items()})
            entries.append({"name": f"{animation}_{index}", "rect": [left, top, w, h], "origin": [-x, -y]})
            left, tallest = left + w + GAP, max(tallest, h)
        top, width = top + tallest + GAP, max(width, left)

    image = Image.new("RGBA", (width, top))
    for position, color in sheet.pixels.items():
        image.putpixel(position, color)
    for folder in ("images", "sheets"):
        (sample / folder).mkdir(parents=True, exist_ok=True)
    image.save(sample / "images" / f"{name}.png", optimize=True)

    lines = ",\n".join(f"    {json.dumps(entry)}" for entry in entries)
    text = f'{{\n  "name": "{name}",\n  "image": "images/{name}.png",\n  "sprites": [\n{lines}\n  ]\n}}\n'
    (sample / "sheets" / f"{name}.json").write_text(text, encoding="utf-8")
