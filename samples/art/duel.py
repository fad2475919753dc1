"""The fighting game's two fighters, who share every pose."""

from dataclasses import replace

from drawing import INK, WHITE, Canvas, Mask, capsule, lerp, line, polygon, ramp, rgb, stroke
from figure import Costume, Head, ribbon
from motion import BOUNCING, LANDING, LYING, TUMBLING, breathing, collapsing, flinching, walking
from skeleton import Animation, Limb, Pose, Skeleton, Smear, Streak

TAN = ramp("a45c3c e09c68 ffcc94")
PALE = ramp("b88890 f0ccc0 fff0e4")
FLAME = ramp("cc3c1c ff8c24 ffdc58")
CRIMSON = ramp("841c2c cc3434 ff6c4c")
SNOW = ramp("7c98c8 c4e0f4 ffffff")
AZURE = ramp("20408c 3470cc 68b0f4")


class Ember(Costume):
    """A bare-armed brawler with hair like a flame."""

    chest = 5.4
    arm_radii = (2.9, 2.2, 1.9)
    leg_radii = (3.3, 3.4, 1.7)
    fist = 2.5
    top = hand = CRIMSON
    sleeve = TAN
    forearm = boots = ramp("9c8878 dcd0b8 fff8e8")
    trousers = ramp("443c54 6c6078 9c8ca0")
    belt = ramp("b87018 f0b030 ffe880")
    energy = ramp("e04820 ffa030 fff0a0")
    head = Head(
        [
            "....F....F....",
            "....fF..fF....",
            ".f..ffF.fFF.F.",
            ".ofFoffFffFfF.",
            "..offoffffFFF.",
            "ooofffffffffFF",
            ".ooofoffoffff.",
            "..qrrrrrRRRRR.",
            ".ooooosnnsSSn.",
            "..ooSsSweSSeS.",
            "...ossSweSSeS.",
            "....osSSSSSSS.",
            ".....ssSSnnS..",
            ".....sssSSS...",
        ],
        (7, 13),
        {"o": FLAME.dark, "f": FLAME.mid, "F": FLAME.light, "q": forearm.dark, "r": forearm.mid,
         "R": forearm.light, "s": TAN.dark, "S": TAN.mid, "n": rgb("6c2c24"), "w": WHITE, "e": INK},
    )

    def behind(self, canvas: Canvas, body: Skeleton) -> None:
        for lag, length in ((1.0, 10), (-1.0, 14)):
            canvas.paint(ribbon(body, body.skull(-4 - 6j), length, [0.8, 1, 1.1, 1, 0.5], lag), self.forearm)
        canvas.paint(ribbon(body, body.torso(-3 - 2j), 13, [1.2, 1.3, 1.5, 0.8]), self.belt)

    def over_torso(self, canvas: Canvas, body: Skeleton, torso: Mask) -> None:
        chest = polygon([body.torso(p) for p in (-1.5 - 14j, 5 - 14j, 2.5 - 4j)])
        canvas.paint(chest & torso, TAN)


class Frost(Costume):
    """A masked fighter with a long white braid and a split coat."""

    chest = 5.2
    arm_radii = (2.4, 1.9, 1.8)
    leg_radii = (3.0, 2.5, 1.7)
    fist = 2.3
    top = sleeve = boots = AZURE
    trousers = forearm = belt = SNOW
    hand = ramp("3898c0 70e0f0 e0ffff")
    energy = ramp("3080e0 70dcff f0ffff")
    head = Head(
        [
            "C..C.........",
            "cC.C.........",
            ".cCc.........",
            ".ccHHHLLL....",
            "..hhHHHHLLL..",
            ".hhHHHHHHHLL.",
            ".hhHHhHHLHHLL",
            ".hhHhHHsHsHHL",
            ".hhhHhSnnSSnH",
            ".hhhHsSweSSe.",
            "..hhHsSSSSSS.",
            "...hHaAAABBB.",
            "....haaAAAB..",
            "....aaaaAA...",
        ],
        (7, 13),
        {"h": SNOW.dark, "H": SNOW.mid, "L": SNOW.light, "c": hand.dark, "C": hand.mid,
         "a": AZURE.dark, "A": AZURE.mid, "B": AZURE.light, "s": PALE.dark, "S": PALE.mid,
         "n": rgb("384878"), "w": WHITE, "e": rgb("1868c0")},
    )

    def behind(self, canvas: Canvas, body: Skeleton) -> None:
        canvas.paint(ribbon(body, body.torso(-1 - 1j), 17, [2.5, 3, 3.2, 2.6, 0.6], 0.5), AZURE)
        canvas.paint(ribbon(body, body.skull(-6 - 11j), 24, [1.2, 2.3, 2.5, 2.1, 1.7, 1.2, 0.5]), SNOW)

    def over_legs(self, canvas: Canvas, body: Skeleton) -> None:
        knees = lerp(body.near_leg.joint, body.far_leg.joint, 0.6)
        canvas.paint(capsule(body.torso(1), knees, 3, 0.8), AZURE)

    def over_torso(self, canvas: Canvas, body: Skeleton, torso: Mask) -> None:
        canvas.fill(line(body.torso(-13j), body.torso(3 - 9j), body.torso(2 - 3j)) & torso, SNOW.light)

    def over_arm(self, canvas: Canvas, body: Skeleton, arm: Limb) -> None:
        spike = arm.root + (arm.root - body.torso(-7j)) * 0.7
        canvas.paint(capsule(arm.root, spike, 2.6, 0.6), self.hand, separate=False)


STANCE = Pose(hip=-20j, lean=7, near_arm=(85, -25), far_arm=(45, -50), near_foot=-8 - 3j,
              far_foot=8 - 3j, cloth=120)
CROUCH = replace(STANCE, hip=-1 - 14j, lean=26)
AIRBORNE = replace(STANCE, hip=-23j, near_foot=-5 - 12j, far_foot=5 - 15j, cloth=150)


def _punches() -> dict[str, Animation]:
    jab = replace(STANCE, hip=3 - 20j, lean=14, far_arm=(0, -2), far_foot=10 - 3j, cloth=150)
    coil = replace(STANCE, hip=-2 - 19j, lean=-4, near_arm=(150, 10), far_arm=(25, -25))
    cross = replace(jab, hip=6 - 18j, lean=25, twist=1.1, near_arm=(-2, -2), far_arm=(115, -20),
                    far_foot=12 - 3j, cloth=175)
    upper = replace(cross, hip=5 - 22j, lean=0, near_arm=(-28, -68), near_foot=-4 - 4j, cloth=110)
    wound = replace(coil, hip=-5 - 17j, lean=-16, near_arm=(195, 110), far_arm=(10, -10), near_foot=-11 - 3j)
    smash = replace(cross, hip=10 - 15j, lean=38, near_arm=(0, 0), far_arm=(175, 150), far_foot=17 - 3j, cloth=190)
    cupped = replace(coil, hip=-4 - 17j, near_arm=(150, 90), far_arm=(120, 165), twist=0.2)
    pushed = replace(cross, hip=4 - 17j, lean=18, twist=0.7, near_arm=(15, 0), far_arm=(-5, -15), near_foot=-11 - 3j)
    easing = replace(STANCE, hip=3 - 19j, lean=15, twist=0.5, near_arm=(60, -20), far_foot=10 - 3j, cloth=140)
    return {
        "jab": Animation(
            [replace(STANCE, lean=3, far_arm=(70, -45)), replace(jab, smear=Streak(30 - 30j, 14, 6)),
             replace(jab, hip=2 - 20j, far_arm=(35, -30)), STANCE],
            strike=(1,), part="far_arm",
        ),
        "cross": Animation(
            [replace(coil, near_arm=(115, -10), lean=2), coil,
             replace(cross, smear=Streak(36 - 27j, 20, 8)),
             replace(cross, near_arm=(20, -10), cloth=155), easing],
            strike=(2,), part="near_arm",
        ),
        "launcher": Animation(
            [
                replace(CROUCH, hip=-17j, near_arm=(130, 40)), replace(CROUCH, near_arm=(150, 70)),
                replace(cross, lean=16, near_arm=(35, -45), smear=Smear(8 - 28j, 21 + 17j, 95, -25, 0.45)),
                replace(upper, smear=Smear(8 - 34j, 20 + 23j, 55, -75, 0.45)), upper, easing,
            ],
            strike=(2, 3), part="near_arm",
        ),
        "fireball": Animation(
            [replace(coil, near_arm=(120, 60), far_arm=(100, 120)), replace(cupped, charge=3),
             replace(cupped, hip=-5 - 16j, charge=5), replace(pushed, charge=6), pushed, easing],
            strike=(3,), part="both_arms", launches=True,
        ),
        "heavy": Animation(
            [
                coil, replace(wound, charge=2.5), replace(wound, hip=-6 - 16j, charge=4.5),
                replace(smash, charge=5, smear=Smear(14 - 26j, 28 + 15j, -165, 25, 0.45)),
                replace(smash, cloth=175), replace(smash, lean=42, near_arm=(40, 30), cloth=145), easing,
            ],
            strike=(3, 4), part="near_arm",
        ),
    }


def _kicks() -> dict[str, Animation]:
    chamber = replace(STANCE, hip=3 - 22j, lean=-10, near_foot=7 - 14j, far_foot=3 - 3j, near_arm=(120, 20))
    kick = replace(chamber, hip=8 - 22j, lean=-32, near_foot=29 - 28j, far_foot=5 - 3j,
                   near_arm=(150, 120), far_arm=(20, -60), cloth=160)
    dive = replace(AIRBORNE, hip=2 - 22j, lean=-26, near_foot=20 - 10j, far_foot=3 - 15j,
                   near_arm=(165, 140), cloth=210)
    return {
        "kick": Animation(
            [
                replace(STANCE, hip=2 - 19j, lean=12, near_foot=-6 - 6j), chamber,
                replace(kick, smear=Smear(8 - 22j, 25 + 19j, 80, -25, 0.35)), kick, chamber,
                replace(STANCE, hip=1 - 19j, near_foot=-4 - 4j),
            ],
            strike=(2, 3), part="near_leg",
        ),
        "air_kick": Animation(
            [replace(AIRBORNE, lean=-8, near_foot=5 - 17j, far_foot=-13j),
             replace(dive, smear=Smear(3 - 21j, 24 + 20j, -45, 45, 0.3)), dive, AIRBORNE],
            strike=(1, 2), part="near_leg",
        ),
    }


def _throws() -> dict[str, Animation]:
    reach = replace(STANCE, hip=4 - 18j, lean=26, twist=0.8, near_arm=(15, 0), far_arm=(-5, -10),
                    far_foot=12 - 3j, cloth=165)
    gripped = replace(CROUCH, lean=14, twist=0.7, near_arm=(45, -20), far_arm=(25, -35))
    hoisted = replace(STANCE, hip=-21j, lean=-10, head=-20, twist=0.4, near_arm=(-105, -90), far_arm=(-70, -85))
    hurled = replace(reach, hip=5 - 14j, lean=48, near_arm=(50, 45), far_arm=(35, 35), cloth=210)
    seized = replace(STANCE, hip=-22j, lean=-14, head=-20, near_arm=(130, 100), far_arm=(40, 70),
                     near_foot=-4 - 4j, far_foot=3 - 6j, eyes_shut=True)
    return {
        "grab": Animation([replace(CROUCH, hip=-18j, lean=10, near_arm=(120, 20), far_arm=(70, -10)), reach,
                           replace(reach, lean=34, near_arm=(50, 10), far_arm=(60, 120), cloth=140), STANCE],
                          strike=(1,), part="both_arms"),
        "throw": Animation([gripped, replace(hoisted, hip=-17j, near_arm=(-20, -70), far_arm=(-30, -60)), hoisted,
                            replace(hurled, smear=Smear(6 - 24j, 32 + 34j, -105, 35, 0.35)), hurled, CROUCH],
                           strike=(3,), part="both_arms"),
        "seized": Animation([seized]),
    }


def fighter_animations() -> dict[str, Animation]:
    rise = replace(AIRBORNE, near_foot=-5 - 4j, far_foot=5 - 12j, far_arm=(-10, -70), cloth=100)
    fall = replace(AIRBORNE, lean=0, near_foot=-6 - 7j, far_foot=6 - 5j, near_arm=(150, 100),
                   far_arm=(10, -30), cloth=225)
    guard = replace(STANCE, hip=-2 - 18j, lean=10, twist=0.8, near_arm=(25, -85), far_arm=(10, -80))
    rocked = replace(guard, hip=-5 - 17j, lean=-8, near_foot=-11 - 3j, eyes_shut=True, cloth=85)
    sitting = replace(LYING, lean=-35, head=0, twist=0, near_arm=(130, 100), far_arm=(30, 10),
                      near_foot=17 - 3j, far_foot=13 - 3j, eyes_shut=False)
    squatting = replace(CROUCH, hip=-2 - 10j, lean=35, near_arm=(100, 80), near_foot=-9 - 3j)
    return {
        "idle": breathing(STANCE),
        "walk": walking(STANCE, 5, 3, 6, spread=5),
        "jump": Animation([rise, AIRBORNE], note="hold the last"),
        "fall": Animation([fall, replace(fall, cloth=240)], note="loop"),
        **_punches(),
        **_kicks(),
        "guard": Animation([replace(guard, hip=-1 - 19j, twist=0.4), guard], note="hold the last"),
        "guard_hit": Animation([rocked, replace(rocked, hip=-3 - 18j, lean=2, cloth=105)]),
        "hurt": flinching(STANCE),
        "launched": Animation(TUMBLING, note="hold the last"),
        "knockdown": Animation([LANDING, BOUNCING, LYING], note="hold the last"),
        "get_up": Animation([sitting, squatting, CROUCH, replace(STANCE, hip=-18j, lean=14)]),
        "dead": collapsing(STANCE),
        **_throws(),
    }
