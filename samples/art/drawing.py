"""Pixel masks and a canvas that shades and outlines them.

Points are complex numbers: x grows rightward, y downward. Angles are degrees,
clockwise on screen: 0 is forward, 90 is down and -90 is up.
"""

import cmath
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

Color = tuple[int, int, int, int]
Pixel = tuple[int, int]
Mask = set[Pixel]
Box = tuple[int, int, int, int]


def rgb(code: str) -> Color:
    return (int(code[0:2], 16), int(code[2:4], 16), int(code[4:6], 16), 255)


INK = rgb("0c0a14")
WHITE = rgb("ffffff")


def mix(a: Color, b: Color, t: float) -> Color:
    """Blend the colour of `a` toward `b`, keeping the alpha of `a`."""
    red, green, blue = (round(a[i] + (b[i] - a[i]) * t) for i in range(3))
    return (red, green, blue, a[3])


def faded(color: Color, alpha: float) -> Color:
    return (color[0], color[1], color[2], round(color[3] * alpha))


class Ramp(NamedTuple):
    """The three tones of one material."""

    dark: Color
    mid: Color
    light: Color

    def shadowed(self) -> "Ramp":
        """The same material on the far side of the body."""
        return Ramp(self.dark, mix(self.mid, self.dark, 0.4), self.mid)


def ramp(codes: str) -> Ramp:
    return Ramp(*(rgb(code) for code in codes.split()))


def unit(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def heading(vector: complex) -> float:
    return math.degrees(cmath.phase(vector))


def lerp(a: complex, b: complex, t: float) -> complex:
    return a + (b - a) * t


def pixel(point: complex) -> Pixel:
    return (math.floor(point.real), math.floor(point.imag))


def bounds(mask: Iterable[Pixel]) -> Box:
    xs, ys = zip(*mask)
    return (min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def region(around: Sequence[complex], margin: float, inside: Callable[[complex], bool]) -> Mask:
    """The pixels near `around` whose centres satisfy `inside`."""
    x, y, w, h = bounds(pixel(point) for point in around)
    pad = math.ceil(margin) + 1
    return {
        (column, row)
        for column in range(x - pad, x + w + pad)
        for row in range(y - pad, y + h + pad)
        if inside(complex(column + 0.501, row + 0.502))
    }


def capsule(a: complex, b: complex, radius_a: float, radius_b: float) -> Mask:
    def inside(point: complex) -> bool:
        t = min(1.0, max(0.0, ((point - a) / (b - a)).real)) if a != b else 0.0
        return abs(point - lerp(a, b, t)) <= radius_a + (radius_b - radius_a) * t

    return region([a, b], max(radius_a, radius_b), inside)


def disc(centre: complex, radius: float) -> Mask:
    return capsule(centre, centre, radius, radius)


def line(*points: complex) -> Mask:
    """A polyline one pixel thick."""
    mask: Mask = set()
    for a, b in zip(points, points[1:]):
        (x0, y0), (x1, y1) = pixel(a), pixel(b)
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for i in range(steps + 1):
            mask.add(pixel(lerp(complex(x0, y0), complex(x1, y1), i / steps) + 0.5 + 0.5j))
    return mask


def stroke(points: Sequence[complex], radii: Sequence[float]) -> Mask:
    """A polyline with a radius at each point."""
    mask = line(*points)
    for i in range(len(points) - 1):
        mask |= capsule(points[i], points[i + 1], radii[i], radii[i + 1])
    return mask


def polygon(points: Sequence[complex]) -> Mask:
    edges = list(zip(points, [*points[1:], points[0]]))

    def inside(p: complex) -> bool:
        crossings = sum(
            p.real < lerp(a, b, (p.imag - a.imag) / (b.imag - a.imag)).real
            for a, b in edges
            if (a.imag > p.imag) != (b.imag > p.imag)
        )
        return crossings % 2 == 1

    return region(points, 0, inside)


def hull(points: Sequence[complex]) -> Mask:
    """The filled convex hull, which is how cloth stretches over limbs."""
    ordered = sorted(points, key=lambda p: (p.real, p.imag))
    corners: list[complex] = []
    for run in (ordered, ordered[::-1]):
        half: list[complex] = []
        for p in run:
            while len(half) > 1 and ((half[-1] - half[-2]).conjugate() * (p - half[-2])).imag <= 0:
                half.pop()
            half.append(p)
        corners += half[:-1]
    return polygon(corners)


def on_ellipse(centre: complex, radii: complex, degrees: float) -> complex:
    direction = unit(degrees)
    return centre + complex(direction.real * radii.real, direction.imag * radii.imag)


def arc(centre: complex, radii: complex, start: float = 0, end: float = 360) -> list[complex]:
    return [on_ellipse(centre, radii, start + (end - start) * i / 24) for i in range(25)]


def crescent(centre: complex, radii: complex, start: float, end: float, depth: float) -> Mask:
    """An elliptical arc that swells toward `end` by `depth`, a share of the radii."""
    outer = arc(centre, radii, start, end)
    inner = [
        lerp(point, centre, depth * math.sin(math.pi * (i / 24) ** 1.9))
        for i, point in enumerate(outer)
    ]
    return polygon(outer + inner[::-1])


def border(mask: Mask) -> Mask:
    """The pixels that touch `mask` from outside."""
    return {n for x, y in mask for n in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))} - mask


def eroded(mask: Mask) -> Mask:
    return mask - border(border(mask))


class Canvas:
    """An unbounded picture whose (0, 0) is the sprite's origin."""

    def __init__(self) -> None:
        self.pixels: dict[Pixel, Color] = {}

    def fill(self, mask: Mask, color: Color) -> None:
        self.pixels.update(dict.fromkeys(mask, color))

    def separate(self, mask: Mask) -> None:
        """Darken what lies around `mask`, so a part stands out from those behind it."""
        for p in border(mask) & self.pixels.keys():
            self.pixels[p] = mix(self.pixels[p], INK, 0.5)

    def paint(self, mask: Mask, tones: Ramp, separate: bool = True) -> Mask:
        """Fill `mask` as a rounded form lit from the upper right, and return it."""
        if separate:
            self.separate(mask)
        for x, y in mask:
            if (x, y - 1) not in mask or ((x + 1, y) not in mask and (x, y + 1) in mask):
                color = tones.light
            elif (x - 1, y) not in mask or (x, y + 1) not in mask:
                color = tones.dark
            elif (x - 2, y + 1) not in mask and (x + 2, y) in mask and (x, y - 2) in mask:
                color = tones.dark
            else:
                color = tones.mid
            self.pixels[x, y] = color
        return mask

    def glow(self, mask: Mask, tones: Sequence[Color]) -> None:
        """Fill `mask` in bands from its rim inward."""
        for color in tones:
            self.fill(mask, color)
            mask = eroded(mask)

    def stamp(
        self, rows: Sequence[str], colors: Mapping[str, Color], pivot: Pixel, at: complex, turn: float
    ) -> Mask:
        """Draw a character grid with its `pivot` cell on `at`, rotated by `turn`."""
        centre, back = complex(*pixel(at)), unit(-turn)
        reach = len(rows) + max(len(row) for row in rows)
        cells: dict[Pixel, Color] = {}
        for x, y in region([centre], reach, lambda _: True):
            column, row = pixel((complex(x, y) - centre) * back + complex(*pivot) + 0.5 + 0.5j)
            if 0 <= row < len(rows) and 0 <= column < len(rows[row]) and rows[row][column] != ".":
                cells[x, y] = colors[rows[row][column]]
        self.separate(set(cells))
        self.pixels.update(cells)
        return set(cells)

    def outline(self) -> None:
        self.fill(border(set(self.pixels)), INK)

    def cut_at_ground(self) -> None:
        self.pixels = {p: color for p, color in self.pixels.items() if p[1] < 0}
