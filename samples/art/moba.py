"""The arena's strategist and soldier."""

import math
from dataclasses import replace

from drawing import INK, WHITE, Canvas, Mask, border, capsule, disc, hull, lerp, line, polygon, ramp, rgb, stroke, unit
from figure import Costume, Head, ribbon, skirt
from motion import BOUNCING, LANDING, LYING, TUMBLING, breathing, collapsing, flinching, walking
from skeleton import Animation, Limb, Pose, Skeleton, Smear, Streak

SKIN = ramp("b87858 eeb890 ffdcb8")
GOLD = ramp("a0621e e0a030 ffe27a")
SILK = ramp("8c94b4 d4dce4 ffffff")
JADE = ramp("14584c 22906c 58cc94")
IRON = ramp("444c64 7c88a0 c0ccdc")
RED = ramp("80202c c43c34 f07850")
LEATHER = ramp("4a2e28 7c5034 ac7c4c")


class Strategist(Costume):
    """A bearded scholar in a tall cap and a white robe, with a feather fan."""

    top = sleeve = forearm = trousers = SILK
    boots = JADE
    hand = SKIN
    belt = GOLD
    energy = ramp("22a088 70f0c0 e8fff0")
    fist = 1.6
    head = Head(
        [
            "....jJJLL...",
            "..jjJjJLJL..",
            ".jjJJjJLJL..",
            ".jjJJjJLJL..",
            "..jjJjJLJL..",
            "..ggggGGGG..",
            ".hhhhhSSSSS.",
            ".hhhhShhSSh.",
            ".hhsSSweSSe.",
            ".hhsSSSSSSSS",
            "..hhsSSShhh.",
            "...hssShSSh.",
            ".....sshhh..",
            ".......hHh..",
            "........Hh..",
            "........h...",
        ],
        (6, 12),
        {"j": JADE.dark, "J": JADE.mid, "L": JADE.light, "g": GOLD.mid, "G": GOLD.light,
         "h": rgb("383048"), "H": rgb("585070"), "s": SKIN.dark, "S": SKIN.mid, "w": WHITE, "e": INK},
    )

    def behind(self, canvas: Canvas, body: Skeleton) -> None:
        cloak = ribbon(body, body.torso(-2 - 11j), 28, [2.5, 3, 3.5, 4, 3.5, 1], 0.5)
        canvas.paint(cloak, JADE)
        canvas.paint(ribbon(body, body.skull(-4 - 8j), 16, [0.9, 1, 1, 1, 0.5], -1), GOLD)

    def over_legs(self, canvas: Canvas, body: Skeleton) -> None:
        robe = canvas.paint(skirt(body, 1.9, 3), SILK)
        hem = lerp(body.near_leg.end, body.far_leg.end, 0.5)
        canvas.fill(line(body.torso(-2), lerp(hem, body.near_leg.end, 0.8)) & robe, SILK.dark)
        feet = capsule(body.near_leg.end - 5, body.far_leg.end + 3, 2.4, 2.4)
        canvas.paint(feet & robe, JADE, separate=False)
        apron = capsule(body.torso(1.5), lerp(body.hip, hem + 3, 0.7), 1.5, 2)
        canvas.paint(apron & robe, JADE, separate=False)

    def over_torso(self, canvas: Canvas, body: Skeleton, torso: Mask) -> None:
        collar = stroke([body.torso(-2 - 14j), body.torso(2 - 5j), body.torso(4 - 13j)], [1.1] * 3)
        canvas.fill(collar & torso, JADE.mid)

    def over_arm(self, canvas: Canvas, body: Skeleton, arm: Limb) -> None:
        wrist = lerp(arm.joint, arm.end, 0.75)
        drape = wrist + unit(body.pose.cloth - 10) * 8
        sleeve = hull([arm.joint - 2, arm.joint + 3j, wrist, drape, drape - 3])
        sleeve |= stroke([arm.root, arm.joint, wrist], [2.6, 2.4, 2.2])
        canvas.paint(sleeve, SILK if arm is body.near_arm else SILK.shadowed())
        canvas.fill(capsule(wrist + 1, drape + 1, 1.6, 1.6) & sleeve, JADE.mid)

    def weapon(self, canvas: Canvas, body: Skeleton) -> Mask:
        fan: Mask = set()
        tips = [4 + unit(angle) * (13 - abs(angle) / 12) for angle in (-36, -18, 0, 18, 36)]
        for tip in tips:
            fan |= stroke([body.held(4), body.held(lerp(4, tip, 0.75)), body.held(tip)], [1, 2.2, 0.9])
        canvas.paint(fan, ramp("c8b8a0 fff8e4 ffffff"))
        for tip in tips[1::2]:
            canvas.fill(line(body.held(5), body.held(lerp(4, tip, 0.8))), rgb("c8b8a0"))
        canvas.fill((fan & border(border(fan))) - disc(body.held(4), 9.5), rgb("6c7ca8"))
        canvas.paint(line(body.held(-2), body.held(4)) | disc(body.held(4.5), 2), GOLD, False)
        return fan

    def focus(self, body: Skeleton) -> complex:
        return body.held(18)


class Soldier(Costume):
    """A spearman in lamellar armour and a plumed helmet."""

    chest = 5.6
    top = IRON
    sleeve = RED
    forearm = boots = belt = LEATHER
    trousers = ramp("686048 a09470 ccc098")
    hand = SKIN
    energy = ramp("d88030 ffd070 fffce0")
    head = Head(
        [
            "......G......",
            ".....gG......",
            "....iiIII....",
            "..kiiiiILI...",
            ".kkiiiiiILI..",
            ".kkiiiiiiIII.",
            "oogggggGGGGGG",
            ".kiiIsssssss.",
            ".kkkisSweSSe.",
            "kiiiIsSweSSe.",
            "kkkkisSSSSSS.",
            "kiiiIssSSss..",
            ".....qrrRR...",
            "....qqrrrrR..",
        ],
        (6, 12),
        {"k": IRON.dark, "i": IRON.mid, "I": IRON.light, "L": WHITE, "o": GOLD.dark, "g": GOLD.mid,
         "G": GOLD.light, "s": SKIN.dark, "S": SKIN.mid, "w": WHITE, "e": INK,
         "q": RED.dark, "r": RED.mid, "R": RED.light},
    )

    def behind(self, canvas: Canvas, body: Skeleton) -> None:
        canvas.paint(ribbon(body, body.skull(-13j), 13, [1.2, 2.2, 2.2, 1.6, 0.5], -1), RED)

    def over_legs(self, canvas: Canvas, body: Skeleton) -> None:
        canvas.paint(skirt(body, 0.85, 2), RED)
        self._lamellae(canvas, body, canvas.paint(skirt(body, 0.5, 0), IRON))

    def over_torso(self, canvas: Canvas, body: Skeleton, torso: Mask) -> None:
        self._lamellae(canvas, body, torso)
        canvas.paint(disc(body.torso(2 - 8j), 2.2), GOLD, separate=False)

    def over_arm(self, canvas: Canvas, body: Skeleton, arm: Limb) -> None:
        canvas.paint(capsule(arm.root, lerp(arm.root, arm.joint, 0.2), 3.1, 3.1), IRON)

    def weapon(self, canvas: Canvas, body: Skeleton) -> Mask:
        shaft = capsule(body.held(-14), body.held(24), 0.95, 0.95)
        canvas.paint(shaft, ramp("7c5034 a87444 d0a060"))
        knot = body.held(22)
        tassel = stroke([knot, knot + unit(body.pose.cloth) * 3, knot + unit(body.pose.cloth) * 6], [1.5, 1.8, 0.5])
        canvas.paint(tassel, RED, separate=False)
        head = polygon([body.held(p) for p in (23, 26 - 2.6j, 35, 26 + 2.6j)])
        canvas.paint(head, ramp("8c9cb8 d0dcec ffffff"), separate=False)
        return head | shaft

    def focus(self, body: Skeleton) -> complex:
        return body.held(33)

    @staticmethod
    def _lamellae(canvas: Canvas, body: Skeleton, armour: Mask) -> None:
        for y in range(-11, 6, 3):
            row = line(body.torso(complex(-9, y)), body.torso(complex(9, y)))
            canvas.fill(row & armour, IRON.dark)


def _common(stance: Pose, moving: Pose, stride: float) -> dict[str, Animation]:
    """The animations both units have."""
    leaning = replace(stance, hip=stance.hip + 1j, lean=moving.lean / 2,
                      weapon=(stance.weapon + moving.weapon) / 2)
    pushing = replace(moving, lean=moving.lean + 6, near_foot=-8 - 3j, far_foot=5 - 6j)
    spirit = Pose(near_arm=(100, 80), far_arm=(60, 40), near_foot=-3 - 3j, far_foot=1 - 3j, eyes_shut=True)
    ghosts = [
        replace(spirit, hip=(-25 + round(1.5 * math.sin(math.tau * i / 6))) * 1j, ghost=0.8)
        for i in range(6)
    ]
    fallen = [replace(pose, weapon=0, dropped=4 - 3j) for pose in (LANDING, BOUNCING, LYING)]
    return {
        "standby": breathing(stance),
        "start_move": Animation([leaning, pushing], note="leads into `move`"),
        "move": walking(moving, stride, stride * 0.6, 25),
        "hitted": flinching(stance),
        "blown": Animation(TUMBLING + fallen, note="0-2 in the air, 3-4 land, 5 lies"),
        "dead": collapsing(stance),
        "ghost_dead": Animation(ghosts, note="loop; a hovering spirit"),
    }


def strategist_animations() -> dict[str, Animation]:
    stance = Pose(hip=-22j, near_arm=(75, -5), far_arm=(100, 130), twist=0.3, weapon=-38,
                  near_foot=-4 - 3j, far_foot=4 - 3j, cloth=105)
    moving = replace(stance, hip=-21j, lean=10, weapon=-25, cloth=140)
    wide = replace(stance, hip=-20j, near_foot=-8 - 3j, far_foot=8 - 3j)
    raised = replace(wide, hip=-21j, lean=-8, twist=0, near_arm=(-140, -100), far_arm=(50, -50), weapon=-90, cloth=125)
    pointing = replace(wide, hip=2 - 19j, lean=14, twist=1, near_arm=(0, -10), far_arm=(140, 130), weapon=-8, cloth=160)
    lowering = replace(wide, lean=6, twist=0.6, near_arm=(50, 0), weapon=-20, cloth=125)
    afloat = replace(raised, hip=-26j, far_arm=(-25, -55), near_foot=-4 - 8j, far_foot=3 - 7j, cloth=165)
    back = replace(wide, hip=-3 - 19j, lean=-12, twist=0, near_arm=(165, 195), far_arm=(30, -10), weapon=-140)
    return _common(stance, moving, 7) | {
        "cast": Animation(
            [
                replace(wide, near_arm=(30, -40), weapon=-60),
                replace(raised, charge=2), replace(raised, charge=4),
                replace(pointing, smear=Smear(4 - 32j, 36 + 30j, -100, 0, 0.25)),
                pointing, lowering,
            ],
            strike=(3,),
        ),
        "cast_empowered": Animation(
            [
                replace(wide, hip=-16j, lean=18, near_arm=(80, 0), weapon=-20, charge=2),
                replace(raised, charge=3), replace(afloat, charge=5), replace(afloat, hip=-28j, charge=7),
                replace(pointing, hip=3 - 16j, lean=26, near_arm=(25, 15), weapon=15, cloth=195,
                        smear=Smear(4 - 28j, 40 + 40j, -110, 20, 0.4)),
                replace(pointing, hip=3 - 16j, lean=26, near_arm=(35, 25), weapon=25), lowering,
            ],
            strike=(4,),
        ),
        "gust": Animation(
            [
                replace(back, hip=-1 - 20j, lean=-4, near_arm=(130, 150), weapon=175), back,
                replace(pointing, near_arm=(25, 10), weapon=5, smear=Smear(2 - 25j, 40 + 15j, 170, -5, 0.5)),
                replace(pointing, near_arm=(-15, -35), weapon=-45, smear=Smear(4 - 31j, 38 + 22j, 70, -50, 0.25)),
                replace(pointing, lean=4, near_arm=(-10, -50), weapon=-65, cloth=135), lowering,
            ],
            strike=(2, 3), launches=True,
        ),
        "bolt": Animation(
            [
                replace(wide, lean=-6, twist=0, near_arm=(130, 10), weapon=-20),
                replace(back, near_arm=(160, 40), weapon=-5, charge=3),
                replace(pointing, near_arm=(10, 0), weapon=0, charge=4),
                replace(pointing, weapon=-20), lowering,
            ],
            strike=(2,), launches=True,
        ),
    }


def soldier_animations() -> dict[str, Animation]:
    stance = Pose(hip=-21j, lean=3, twist=0.6, near_arm=(60, -5), far_arm=(110, 90), weapon=-78)
    moving = Pose(hip=-20j, lean=15, near_arm=(115, 45), far_arm=(80, 10), weapon=-24, cloth=165)
    level = Pose(hip=-1 - 19j, near_arm=(125, 55), grip=12, weapon=-12, near_foot=-9 - 3j, far_foot=8 - 3j)
    drawn = replace(level, hip=-4 - 18j, lean=-10, near_arm=(170, 100), grip=16, weapon=-3)
    lunge = replace(level, hip=4 - 17j, lean=24, twist=0.9, near_arm=(45, 0), grip=-6, weapon=0,
                    near_foot=-11 - 3j, far_foot=12 - 3j, cloth=180)
    attack = [
        level, drawn, replace(lunge, smear=Streak(65 - 22j, 34, 8)), lunge,
        replace(lunge, hip=2 - 18j, lean=12, twist=0.5, near_arm=(90, 25), weapon=-8, cloth=140),
        replace(stance, lean=8, weapon=-48),
    ]
    return _common(stance, moving, 9) | {"attack": Animation(attack, strike=(2, 3))}
