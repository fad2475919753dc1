"""Dresses a skeleton and draws it."""

import math
from dataclasses import dataclass, replace

from drawing import (
    WHITE, Canvas, Color, Mask, Pixel, Ramp, capsule, disc, faded, heading, hull,
    lerp, line, mix, polygon, ramp, stroke, unit,
)
from skeleton import ANKLE_HEIGHT, Limb, Pose, Skeleton

SPIRIT = ramp("2a5c9c 62c8e0 e0fff8")


def ribbon(body: Skeleton, anchor: complex, length: float, radii: list[float], lag: float = 0) -> Mask:
    """A strip of cloth or hair that trails from `anchor`, waves, and lies on the ground."""
    points = [anchor]
    steps = len(radii) - 1
    for i in range(steps):
        along = (i + 1) / steps
        angle = 175 + (body.pose.cloth - 175) * min(1.0, 0.35 + along) - lag * 14
        angle += 24 * along * math.sin(math.tau * body.phase - i * 1.3 + lag * 2)
        point = points[-1] + unit(angle) * length / steps
        points.append(complex(point.real, min(point.imag, -2.5)))
    return stroke(points, radii)


def skirt(body: Skeleton, length: float, flare: float) -> Mask:
    """Cloth from the waist over both legs; `length` is 1 at the knee and 2 at the ankle."""
    points = [body.torso(-3.8 - 3j), body.torso(3.8 - 3j)]
    for leg in (body.near_leg, body.far_leg):
        hems = [lerp(leg.root, leg.joint, min(1.0, length))]
        if length > 1:
            hems.append(lerp(leg.joint, leg.end, length - 1))
        points += [hem + unit(a) * 3.2 * body.scale for hem in hems for a in (0, 180, -90)]
        sway = 14 * math.sin(math.tau * body.phase)
        points.append(hems[-1] - 3 + unit(body.pose.cloth + sway) * flare)
    return hull(points)


@dataclass(frozen=True)
class Head:
    """A face as a character grid. `e` is a pupil, `w` the white of an eye, `s` shaded skin."""

    rows: list[str]
    neck: Pixel
    colors: dict[str, Color]


class Costume:
    """A character's look. Subclasses set the materials and add layers through the hooks."""

    scale = 1.0
    chest = 5.2
    arm_radii = (2.6, 2.1, 1.7)
    leg_radii = (3.2, 2.8, 1.8)
    fist = 1.9
    head: Head
    top: Ramp
    sleeve: Ramp
    forearm: Ramp
    hand: Ramp
    trousers: Ramp
    boots: Ramp
    belt: Ramp
    energy: Ramp

    def behind(self, canvas: Canvas, body: Skeleton) -> None:
        """Draw what hangs behind the whole body."""

    def over_legs(self, canvas: Canvas, body: Skeleton) -> None:
        """Draw what hangs from the waist."""

    def over_torso(self, canvas: Canvas, body: Skeleton, torso: Mask) -> None:
        """Draw collars and armour."""

    def over_arm(self, canvas: Canvas, body: Skeleton, arm: Limb) -> None:
        """Draw loose sleeves and shoulder plates."""

    def weapon(self, canvas: Canvas, body: Skeleton) -> Mask:
        """Draw the weapon and return the part of it that hurts."""
        return set()

    def focus(self, body: Skeleton) -> complex:
        """Where energy gathers."""
        return body.near_arm.end + 2


def dyed(head: Head, keys: str, tones: Ramp) -> Head:
    """The same head with three of its grid's letters, dark to light, in another material."""
    return replace(head, colors=head.colors | dict(zip(keys, tones)))


@dataclass(frozen=True)
class Drawn:
    """A finished sprite, with the masks its boxes are measured from."""

    canvas: Canvas
    parts: dict[str, Mask]
    focus: complex


def _arm(canvas: Canvas, look: Costume, body: Skeleton, arm: Limb, far: bool) -> Mask:
    shoulder, elbow, wrist = (radius * look.scale for radius in look.arm_radii)
    upper = capsule(arm.root, arm.joint, shoulder, elbow)
    lower = capsule(arm.joint, arm.end, elbow, wrist)
    canvas.paint(upper | lower, look.sleeve.shadowed() if far else look.sleeve)
    cuff = capsule(lerp(arm.joint, arm.end, 0.45), arm.end, elbow, wrist)
    canvas.paint(cuff, look.forearm.shadowed() if far else look.forearm, separate=False)
    look.over_arm(canvas, body, arm)
    canvas.paint(disc(arm.end, look.fist * look.scale), look.hand, separate=False)
    # A common radius gives every costume the same reach in the same pose.
    return capsule(arm.joint, arm.end, 3.5, 3.5)


def _leg(canvas: Canvas, look: Costume, leg: Limb, far: bool) -> Mask:
    scale = look.scale
    thigh, knee, ankle = (radius * scale for radius in look.leg_radii)
    shin = heading(leg.end - leg.joint)
    planted = leg.end.imag > -(ANKLE_HEIGHT + 0.8) * scale and 25 < shin < 165
    toes = unit(0 if planted else shin - 55) * scale
    foot = capsule(leg.end + toes * 0.4j, leg.end + toes * (3.4 + 0.9j), 1.8 * scale, 1.2 * scale)
    calf = lerp(leg.joint, leg.end, 0.4)
    boot = capsule(calf, leg.end, ankle * 1.15, ankle) | foot
    canvas.paint(boot, look.boots.shadowed() if far else look.boots)
    cloth = stroke([leg.root, leg.joint, calf], [thigh, knee, knee * 0.85])
    canvas.paint(cloth, look.trousers.shadowed() if far else look.trousers)
    return capsule(leg.joint, leg.end, 4, 4) | foot


def _torso(canvas: Canvas, look: Costume, body: Skeleton) -> Mask:
    half = [3.8 - 1j, 3.8 - 4j, look.chest - 8j, look.chest - 11.5j, 2.5 - 14j]
    torso = polygon([body.torso(p) for p in half + [-p.conjugate() for p in half[::-1]]])
    canvas.paint(torso, look.top)
    look.over_torso(canvas, body, torso)
    belt = polygon([body.torso(p) for p in (-4.4 - 3.4j, 4.4 - 3.4j, 4.4 - 0.6j, -4.4 - 0.6j)])
    canvas.paint(belt, look.belt, separate=False)
    return torso


def _head(canvas: Canvas, head: Head, body: Skeleton) -> Mask:
    colors = head.colors
    if body.pose.eyes_shut:
        colors = colors | {"e": colors["s"], "w": colors["s"]}
    return canvas.stamp(head.rows, colors, head.neck, body.neck, body.pose.head + body.pose.spin)


def _smear(canvas: Canvas, look: Costume, pose: Pose) -> Mask:
    """Put the trail of a swing behind what is already drawn."""
    if pose.smear is None:
        return set()
    trail = Canvas()
    tones = (faded(look.energy.dark, 0.6), look.energy.mid, look.energy.light)
    for color, share in zip(tones, (1, 0.65, 0.35)):
        trail.fill(pose.smear.band(look.scale, share), color)
    canvas.pixels = trail.pixels | canvas.pixels
    return set(trail.pixels)


def _charge(canvas: Canvas, look: Costume, body: Skeleton) -> None:
    centre, radius = look.focus(body), body.pose.charge
    canvas.glow(disc(centre, radius), [*look.energy, WHITE][0 if radius > 3 else 1 :])
    for i in range(6):
        ray = unit(i * 60 + body.phase * 170)
        tip = centre + ray * (radius + 3 + i % 2 * 2)
        canvas.fill(line(centre + ray * (radius + 2), tip), look.energy.light)


def _haunt(canvas: Canvas, body: Skeleton) -> None:
    """Turn the picture into a pale spirit whose legs fade to a wavering wisp."""
    spirit: dict[Pixel, Color] = {}
    for (x, y), color in canvas.pixels.items():
        below = max(0.0, (y - body.hip.imag) / 20)
        if abs(x - body.hip.real + below * 4) > 11 * (1 - below) and below > 0:
            continue
        tone = SPIRIT[min(2, sum(color[:3]) // 190)]
        drift = round(3 * below * math.sin(y * 0.45 + math.tau * body.phase))
        spirit[x + drift, y] = faded(mix(tone, color, 0.15), body.pose.ghost)
    canvas.pixels = spirit


def draw(look: Costume, pose: Pose, phase: float) -> Drawn:
    """Draw one sprite; `phase` runs from 0 to 1 over an animation and moves the cloth."""
    body, canvas = Skeleton(pose, look.scale, phase), Canvas()
    parts: dict[str, Mask] = {}
    if pose.dropped is not None:
        look.weapon(canvas, body)
    look.behind(canvas, body)
    parts["far_arm"] = _arm(canvas, look, body, body.far_arm, far=True)
    parts["far_leg"] = _leg(canvas, look, body.far_leg, far=True)
    parts["near_leg"] = _leg(canvas, look, body.near_leg, far=False)
    look.over_legs(canvas, body)
    parts["torso"] = _torso(canvas, look, body)
    parts["head"] = _head(canvas, look.head, body)
    if pose.dropped is None and not pose.ghost:
        parts["weapon"] = look.weapon(canvas, body)
    parts["near_arm"] = _arm(canvas, look, body, body.near_arm, far=False)
    parts["both_arms"] = parts["near_arm"] | parts["far_arm"]
    canvas.outline()
    parts["smear"] = _smear(canvas, look, pose)
    if pose.charge:
        _charge(canvas, look, body)
    if pose.ghost:
        _haunt(canvas, body)
    if not pose.aloft:
        canvas.cut_at_ground()
    return Drawn(canvas, parts, look.focus(body))
