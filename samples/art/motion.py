"""Cycles and reactions that the characters of every sample share."""

import math
from dataclasses import replace

from skeleton import Animation, Pose


def breathing(stance: Pose) -> Animation:
    poses = [
        replace(stance, hip=stance.hip + dip * 1j, weapon=stance.weapon + sway)
        for dip, sway in ((0, 0), (0, -1), (1, -2), (1, 0), (1, 2), (0, 2))
    ]
    return Animation(poses, note="loop")


def walking(base: Pose, stride: float, lift: float, swing: float, spread: float = 0) -> Animation:
    """Eight steps of a gait. The far arm swings by `swing` degrees, the near arm by a third."""

    def foot(turn: float) -> complex:
        raised = max(0.0, -math.sin(turn - 0.5)) * 0.5 + max(0.0, -math.sin(turn + 0.5)) * 0.5
        return complex(stride * math.cos(turn), -3 - lift * raised)

    poses = []
    for i in range(8):
        turn = math.tau * i / 8
        arm = swing * math.cos(turn)
        poses.append(replace(
            base,
            hip=base.hip + (0, 1, 0, -1)[i % 4] * 1j,
            near_foot=foot(turn) - spread,
            far_foot=foot(turn + math.pi) + spread,
            near_arm=(base.near_arm[0] + arm / 3, base.near_arm[1] + arm / 3),
            far_arm=(base.far_arm[0] - arm, base.far_arm[1] - arm),
        ))
    return Animation(poses, note="loop")


def flinching(stance: Pose) -> Animation:
    struck = replace(
        stance, hip=-3 - 19j, lean=-24, head=-22, near_arm=(140, 80), far_arm=(20, -25), grip=None,
        far_foot=stance.far_foot - 2j, weapon=stance.weapon - 25, cloth=80, eyes_shut=True,
    )
    doubled = replace(struck, hip=-4 - 18j, lean=16, head=18, near_arm=(100, 20),
                      far_arm=(85, 110), far_foot=stance.far_foot, weapon=stance.weapon)
    return Animation([struck, doubled, replace(stance, hip=stance.hip - 2 + 1j, lean=-4)])


TOSSED = Pose(
    hip=-22j, lean=-40, head=-40, near_arm=(110, 50), far_arm=(-10, -40), near_foot=5 - 7j,
    far_foot=14 - 13j, weapon=20, cloth=70, eyes_shut=True,
)
TUMBLING = [
    TOSSED,
    replace(TOSSED, hip=2 - 20j, lean=-75, head=-90, near_arm=(60, 10), far_arm=(-50, -20),
            near_foot=18 - 14j, far_foot=18 - 24j, weapon=-10, cloth=110),
    replace(TOSSED, hip=2 - 18j, lean=-112, head=-90, near_arm=(-40, -70), far_arm=(-90, -50),
            near_foot=18 - 22j, far_foot=14 - 32j, weapon=-35, cloth=240),
]
LYING = Pose(
    hip=3 - 5j, lean=-83, head=-90, twist=0.4, near_arm=(15, 0), far_arm=(-5, 15),
    near_foot=22 - 3j, far_foot=17 - 3j, cloth=175, eyes_shut=True,
)
LANDING = replace(LYING, hip=3 - 8j, lean=-92, near_arm=(-30, -60), far_arm=(-80, -40),
                  near_foot=18 - 14j, far_foot=13 - 21j, cloth=220)
BOUNCING = replace(LYING, hip=3 - 8j, lean=-75, head=-65, near_arm=(30, -20), far_arm=(-30, -10),
                   near_foot=21 - 6j, far_foot=19 - 11j)


def collapsing(stance: Pose) -> Animation:
    """Reel, drop to the knees and fall face down, letting go of the weapon."""
    kneeling = Pose(
        hip=-3 - 12j, lean=8, head=20, near_arm=(100, 85), far_arm=(85, 80), near_foot=-11 - 3j,
        far_foot=-8 - 3j, dropped=10 - 10j, weapon=12, cloth=100, eyes_shut=True,
    )
    slumped = replace(kneeling, hip=-3 - 11j, lean=30, head=45, dropped=16 - 3j, weapon=0)
    toppling = replace(slumped, hip=-2 - 9j, lean=62, head=65, near_arm=(100, 40),
                       near_foot=-15 - 3j, far_foot=-13 - 3j, cloth=200)
    prone = replace(toppling, hip=-2 - 5j, lean=80, head=90, twist=0.5, near_arm=(160, 175),
                    far_arm=(20, 0), near_foot=-22 - 4j, far_foot=-20 - 4j, cloth=195)
    poses = [flinching(stance).poses[0], kneeling, slumped, toppling, prone, replace(prone, cloth=160)]
    return Animation(poses, note="hold the last")
