"""Poses, and the joint positions they give a figure."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from drawing import Mask, crescent, heading, polygon, unit

SPINE = 13.0
ARM_BONE = 7.5
LEG_BONE = 9.8
ANKLE_HEIGHT = 3.0

Angles = tuple[float, float]
Part = Literal["weapon", "near_arm", "far_arm", "near_leg", "far_leg", "both_arms"]


class Smear(NamedTuple):
    """The trail of a swing: an arc of an ellipse, thickest near `end`."""

    centre: complex
    radii: complex
    start: float
    end: float
    depth: float = 0.3

    def band(self, scale: float, share: float) -> Mask:
        """The leading `share` of the trail's thickness."""
        return crescent(self.centre * scale, self.radii * scale, self.start, self.end, self.depth * share)


class Streak(NamedTuple):
    """The trail of a forward thrust: a swept-back arrowhead."""

    tip: complex
    length: float
    spread: float

    def band(self, scale: float, share: float) -> Mask:
        """The leading `share` of the trail's thickness."""
        side = [complex(-0.25, 0.6), complex(-1, 1), complex(-0.3 - 0.2 * share, 0.7 - 0.55 * share)]
        shape = [0, *side, -0.5 * share, *(p.conjugate() for p in side[::-1])]
        return polygon([(self.tip + complex(p.real * self.length, p.imag * self.spread)) * scale for p in shape])


@dataclass(frozen=True)
class Pose:
    """One sprite's posture, in the pixels of a figure of scale 1.

    Arms are the absolute angles of upper arm and forearm. Legs are given by where
    the ankle goes and their angles are solved, which keeps planted feet still.
    """

    hip: complex = -20j
    lean: float = 0  # From upright; positive is forward.
    head: float = 0
    twist: float = 0  # 0 holds the near shoulder back, 1 drives it forward.
    near_arm: Angles = (100, 70)
    far_arm: Angles = (80, 50)
    near_foot: complex = -6 - 3j
    far_foot: complex = 6 - 3j
    weapon: float = 0
    grip: float | None = None  # Where the far hand holds the weapon, from the near hand.
    dropped: complex | None = None  # Where the weapon lies once let go.
    cloth: float = 115  # The direction in which loose cloth trails.
    spin: float = 0  # Turns the whole body about the hip.
    eyes_shut: bool = False
    smear: Smear | Streak | None = None
    charge: float = 0  # Radius of the energy gathered in the hand or on the weapon.
    aloft: bool = False  # Whether it may reach below the feet.
    ghost: float = 0  # Opacity as a spirit; 0 is flesh and blood.


@dataclass(frozen=True)
class Animation:
    """Poses in order. An attack names its `strike` indices and the part that hits."""

    poses: list[Pose]
    strike: tuple[int, ...] = ()
    part: Part = "weapon"
    launches: bool = False  # Whether the strike lets a projectile fly.
    note: str = ""


class Limb(NamedTuple):
    root: complex
    joint: complex
    end: complex


def bend(root: complex, angles: Angles, bone: float) -> Limb:
    joint = root + unit(angles[0]) * bone
    return Limb(root, joint, joint + unit(angles[1]) * bone)


def reach(root: complex, target: complex, bone: float, side: int) -> Limb:
    """Bend two equal bones toward `target`; `side` is -1 for a knee and 1 for an elbow."""
    fold = side * math.degrees(math.acos(min(1.0, abs(target - root) / (2 * bone))))
    aim = heading(target - root)
    return bend(root, (aim + fold, aim - fold), bone)


class Skeleton:
    """The joints of a pose, in sprite pixels."""

    def __init__(self, pose: Pose, scale: float, phase: float) -> None:
        self.pose, self.scale, self.phase = pose, scale, phase
        self.hip = pose.hip * scale
        self.axis = unit(pose.lean + pose.spin) * scale
        self.neck = self.torso(1 - (SPINE + 1) * 1j)
        self.weapon_axis = unit(pose.weapon + pose.spin) * scale

        shoulder = 3.5 - 6.5 * pose.twist
        self.near_arm = self._arm(-shoulder, pose.near_arm)
        self.far_arm = self._arm(shoulder, pose.far_arm)
        if pose.grip is not None:
            self.far_arm = reach(self.far_arm.root, self.held(pose.grip), ARM_BONE * scale, 1)
        self.near_leg = self._leg(-1.5, pose.near_foot)
        self.far_leg = self._leg(1.5, pose.far_foot)

    def torso(self, offset: complex) -> complex:
        """A point given relative to the hip of an upright torso."""
        return self.hip + offset * self.axis

    def skull(self, offset: complex) -> complex:
        """A point given relative to the neck under an upright head."""
        return self.neck + offset * unit(self.pose.head + self.pose.spin)

    def held(self, offset: complex) -> complex:
        """A point given relative to the grip of a weapon that points forward."""
        grip = self.near_arm.end if self.pose.dropped is None else self.pose.dropped * self.scale
        return grip + offset * self.weapon_axis

    def _arm(self, x: float, angles: Angles) -> Limb:
        turned = (angles[0] + self.pose.spin, angles[1] + self.pose.spin)
        return bend(self.torso(complex(x, 2 - SPINE)), turned, ARM_BONE * self.scale)

    def _leg(self, x: float, foot: complex) -> Limb:
        target = self.hip + (foot * self.scale - self.hip) * unit(self.pose.spin)
        return reach(self.torso(x), target, LEG_BONE * self.scale, -1)
