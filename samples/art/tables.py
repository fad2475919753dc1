"""Measures the sprites and formats the README's tables."""

from collections.abc import Mapping, Sequence

from drawing import Mask, bounds, pixel
from effects import Effects
from figure import Drawn
from skeleton import Animation


def _span(indices: Sequence[int]) -> str:
    return f"{indices[0]}-{indices[-1]}" if len(indices) > 1 else str(indices[0])


def _row(*cells: object) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def _header(*titles: str) -> list[str]:
    return [_row(*titles), _row(*["---"] * len(titles))]


def body_box(standing: Drawn) -> list[int]:
    """From the top of the head to the ground, a little wider than the torso, centred on the origin."""
    top, width = bounds(standing.parts["head"])[1], bounds(standing.parts["torso"])[2]
    half = width // 2 + 3
    return [-half, top, 2 * half, -top]


def strike_box(animation: Animation, sprites: Sequence[Drawn]) -> list[int]:
    """What the striking part and its trail cover, ahead of the origin and above the ground."""
    covered: Mask = set()
    for index in animation.strike:
        covered |= sprites[index].parts[animation.part] | sprites[index].parts["smear"]
    return list(bounds((x, y) for x, y in covered if x >= 0 and y < 0))


def character_table(animations: Mapping[str, Animation], drawn: Mapping[str, Sequence[Drawn]]) -> str:
    """The table of a character whose first animation is its standing one."""
    lines = [f"Body box: `{body_box(next(iter(drawn.values()))[0])}`", ""]
    lines += _header("Animation", "Sprites", "Wind-up", "Strike", "Recovery", "Strike box", "Notes")
    for name, animation in animations.items():
        count, strike, note = len(animation.poses), animation.strike, animation.note
        timing = ["", "", "", ""]
        if strike:
            timing = [_span(range(strike[0])), _span(strike), _span(range(strike[-1] + 1, count))]
            timing.append(f"`{strike_box(animation, drawn[name])}`")
            if animation.launches:
                note = f"projectile starts at `{list(pixel(drawn[name][strike[0]].focus))}`"
        lines.append(_row(f"`{name}`", count, *timing, note))
    return "\n".join(lines)


def effects_table(effects: Effects) -> str:
    lines = _header("Animation", "Sprites", "Extent", "Origin; playback")
    for name, (sprites, note) in effects.items():
        extent = list(bounds(p for sprite in sprites for p in sprite.pixels))
        lines.append(_row(f"`{name}`", len(sprites), f"`{extent}`", note))
    return "\n".join(lines)
