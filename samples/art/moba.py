"""The arena's heroes and soldiers."""

import math
from dataclasses import replace

from drawing import INK, WHITE, Canvas, Mask, border, capsule, disc, hull, lerp, line, polygon, ramp, rgb, stroke, unit
from figure import Costume, Head, dyed, ribbon, skirt
from motion import BOUNCING, LANDING, LYING, TUMBLING, breathing, collapsing, flinching, walking
from skeleton import Animation, Limb, Pose, Skeleton, Smear, Streak

SKIN = ramp("b87858 eeb890 ffdcb8")
GOLD = ramp("a0621e e0a030 ffe27a")
SILK = ramp("8c94b4 d4dce4 ffffff")
JADE = ramp("14584c 22906c 58cc94")
IRON = ramp("444c64 7c88a0 c0ccdc")
RED = ramp("80202c c43c34 f07850")
LEATHER = ramp("4a2e28 7c5034 ac7c4c")
PLUM = ramp("702858 b04078 ec7ca0")


class Strategist(Costume):
    """A bearded scholar in a tall cap and a white robe, with a feather fan."""

    top = sleeve = forearm = trousers = SILK
    boots = trim = JADE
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
        canvas.paint(cloak, self.trim)
        canvas.paint(ribbon(body, body.skull(-4 - 8j), 16, [0.9, 1, 1, 1, 0.5], -1), GOLD)

    def over_legs(self, canvas: Canvas, body: Skeleton) -> None:
        robe = canvas.paint(skirt(body, 1.9, 3), SILK)
        hem = lerp(body.near_leg.end, body.far_leg.end, 0.5)
        canvas.fill(line(body.torso(-2), lerp(hem, body.near_leg.end, 0.8)) & robe, SILK.dark)
        feet = capsule(body.near_leg.end - 5, body.far_leg.end + 3, 2.4, 2.4)
        canvas.paint(feet & robe, self.trim, separate=False)
        apron = capsule(body.torso(1.5), lerp(body.hip, hem + 3, 0.7), 1.5, 2)
        canvas.paint(apron & robe, self.trim, separate=False)

    def over_torso(self, canvas: Canvas, body: Skeleton, torso: Mask) -> None:
        collar = stroke([body.torso(-2 - 14j), body.torso(2 - 5j), body.torso(4 - 13j)], [1.1] * 3)
        canvas.fill(collar & torso, self.trim.mid)

    def over_arm(self, canvas: Canvas, body: Skeleton, arm: Limb) -> None:
        wrist = lerp(arm.joint, arm.end, 0.75)
        drape = wrist + unit(body.pose.cloth - 10) * 8
        sleeve = hull([arm.joint - 2, arm.joint + 3j, wrist, drape, drape - 3])
        sleeve |= stroke([arm.root, arm.joint, wrist], [2.6, 2.4, 2.2])
        canvas.paint(sleeve, SILK if arm is body.near_arm else SILK.shadowed())
        canvas.fill(capsule(wrist + 1, drape + 1, 1.6, 1.6) & sleeve, self.trim.mid)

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


class Priestess(Strategist):
    """A star-reader in the same robe trimmed with plum, with a ringed staff."""

    boots = trim = PLUM
    energy = ramp("d05c9c ffb0d0 fff4e0")
    head = Head(
        [
            "...hHH......",
            "..hhhHH..G..",
            "gGGhhhGGG...",
            "..jJJLL.....",
            "..hhhhHHHH..",
            ".hhhhhhhHHH.",
            ".hhhhhhShHHh",
            ".hhhhSSSSSS.",
            ".hhhsSweSSe.",
            ".hhhsSweSSe.",
            ".hhhsSSSSSS.",
            ".hhhhsSSSLS.",
            ".hhh.ssSSS..",
            ".hh.........",
        ],
        (6, 12),
        dyed(Strategist.head, "jJL", PLUM).colors,
    )

    def weapon(self, canvas: Canvas, body: Skeleton) -> Mask:
        canvas.paint(capsule(body.held(-12), body.held(14), 0.95, 0.95), LEATHER)
        ring = disc(body.held(18), 4.6) - disc(body.held(18), 2.8)
        canvas.paint(ring, GOLD, separate=False)
        canvas.fill(disc(body.held(18), 1.5), self.energy.mid)
        return ring


class Soldier(Costume):
    """A spearman in lamellar armour and a plumed helmet."""

    chest = 5.6
    armour = top = IRON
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
        canvas.paint(ribbon(body, body.skull(-13j), 13, [1.2, 2.2, 2.2, 1.6, 0.5], -1), self.sleeve)

    def over_legs(self, canvas: Canvas, body: Skeleton) -> None:
        canvas.paint(skirt(body, 0.85, 2), self.sleeve)
        self._lamellae(canvas, body, canvas.paint(skirt(body, 0.5, 0), self.armour))

    def over_torso(self, canvas: Canvas, body: Skeleton, torso: Mask) -> None:
        self._lamellae(canvas, body, torso)
        canvas.paint(disc(body.torso(2 - 8j), 2.2), GOLD, separate=False)

    def over_arm(self, canvas: Canvas, body: Skeleton, arm: Limb) -> None:
        canvas.paint(capsule(arm.root, lerp(arm.root, arm.joint, 0.2), 3.1, 3.1), self.armour)

    def weapon(self, canvas: Canvas, body: Skeleton) -> Mask:
        shaft = capsule(body.held(-14), body.held(24), 0.95, 0.95)
        canvas.paint(shaft, ramp("7c5034 a87444 d0a060"))
        knot = body.held(22)
        tassel = stroke([knot, knot + unit(body.pose.cloth) * 3, knot + unit(body.pose.cloth) * 6], [1.5, 1.8, 0.5])
        canvas.paint(tassel, self.sleeve, separate=False)
        head = polygon([body.held(p) for p in (23, 26 - 2.6j, 35, 26 + 2.6j)])
        canvas.paint(head, ramp("8c9cb8 d0dcec ffffff"), separate=False)
        return head | shaft

    def focus(self, body: Skeleton) -> complex:
        return body.held(33)

    def _lamellae(self, canvas: Canvas, body: Skeleton, armour: Mask) -> None:
        for y in range(-11, 6, 3):
            row = line(body.torso(complex(-9, y)), body.torso(complex(9, y)))
            canvas.fill(row & armour, self.armour.dark)


class Guardsman(Soldier):
    """A spearman of the heroes' side."""

    sleeve = JADE
    head = dyed(Soldier.head, "qrR", JADE)


class PaperSoldier(Soldier):
    """A spearman folded from a charm."""

    armour = top = trousers = hand = SILK
    sleeve = forearm = boots = belt = PLUM
    energy = Priestess.energy
    head = dyed(dyed(dyed(Soldier.head, "qrR", PLUM), "kiI", SILK), "sSL", SILK)


class Brute(Soldier):
    """A big soldier in black iron, with a mace."""

    scale = 1.15
    chest = 6.6
    armour = top = ramp("28283c 484860 7c7c98")
    head = dyed(Soldier.head, "kiI", armour)

    def weapon(self, canvas: Canvas, body: Skeleton) -> Mask:
        canvas.paint(capsule(body.held(-6), body.held(20), 1.3, 1.3), LEATHER)
        studs = polygon([body.held(23 + unit(i * 22.5) * (4.4 if i % 2 else 6.6)) for i in range(16)])
        return canvas.paint(studs, IRON)

    def focus(self, body: Skeleton) -> complex:
        return body.held(23)


def _common(stance: Pose, moving: Pose, stride: float) -> dict[str, Animation]:
    """The animations that every unit has."""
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


def priestess_animations() -> dict[str, Animation]:
    stance = Pose(hip=-22j, near_arm=(70, 0), far_arm=(100, 130), twist=0.5, weapon=-84,
                  near_foot=-4 - 3j, far_foot=4 - 3j, cloth=105)
    wide = replace(stance, hip=-20j, near_foot=-8 - 3j, far_foot=8 - 3j)
    back = replace(wide, hip=-3 - 19j, lean=-10, twist=0, near_arm=(150, 60), far_arm=(20, -10), weapon=-15)
    thrust = replace(wide, hip=3 - 19j, lean=16, twist=1, near_arm=(15, 0), far_arm=(150, 140), weapon=-4, cloth=165)
    afloat = replace(stance, hip=-27j, lean=-8, head=-15, twist=0.9, near_arm=(-25, -65), far_arm=(-165, -140),
                     weapon=-85, near_foot=-4 - 9j, far_foot=3 - 8j, cloth=160)
    bowed = replace(stance, hip=-21j, lean=14, head=20, near_arm=(60, -30), grip=-5, weapon=-88, eyes_shut=True)
    offered = replace(wide, lean=4, twist=1, near_arm=(-10, -35), far_arm=(130, 110), weapon=-50, cloth=140)
    lifted = replace(wide, hip=-22j, lean=-6, twist=0.9, near_arm=(-20, -60), grip=-6, weapon=-88, cloth=125)
    planted = replace(wide, hip=-14j, lean=22, twist=0.9, near_arm=(35, 5), grip=-5, weapon=-90, cloth=200)
    swaying = [replace(stance, hip=sway - 19j, lean=14 + 5 * sway, head=25, near_arm=(95, 80), far_arm=(85, 90),
                       weapon=-10, eyes_shut=True) for sway in (-2, 0, 2)]
    return _common(stance, replace(stance, hip=-21j, lean=10, weapon=-65, cloth=140), 7) | {
        "shot": Animation([replace(back, charge=3), replace(thrust, charge=4), thrust, replace(wide, weapon=-50)],
                          strike=(1,), launches=True),
        "channel": Animation(
            [bowed, replace(afloat, charge=4), replace(afloat, hip=-28j, charge=6),
             replace(thrust, hip=3 - 16j, lean=26, weapon=12, smear=Smear(4 - 28j, 38 + 38j, -100, 15, 0.35)), wide],
            strike=(3,), note="1-2 repeat while she channels",
        ),
        "bless": Animation([bowed, replace(bowed, charge=3), replace(offered, charge=5), offered]),
        "plant": Animation([lifted, replace(lifted, charge=3), replace(planted, charge=5), planted, wide]),
        "stunned": Animation(swaying, note="there and back"),
    }


def brute_animations() -> dict[str, Animation]:
    stance = Pose(hip=-21j, lean=5, twist=0.5, near_arm=(70, 0), far_arm=(100, 80), weapon=-55)
    moving = replace(stance, hip=-20j, lean=14, weapon=-40, cloth=160)
    raised = replace(stance, hip=-2 - 21j, lean=-14, twist=0, near_arm=(-135, -90), grip=-4, weapon=-145)
    down = replace(raised, hip=4 - 15j, lean=36, twist=0.9, near_arm=(40, 20), weapon=12,
                   near_foot=-11 - 3j, far_foot=11 - 3j, cloth=195)
    bash = [raised, replace(raised, lean=-22, weapon=-170, charge=3),
            replace(down, smear=Smear(6 - 18j, 44 + 42j, -100, 15, 0.35)), down, replace(moving, weapon=-15)]
    return _common(stance, moving, 9) | {"bash": Animation(bash, strike=(2,))}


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
