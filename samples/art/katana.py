"""The platformer's swordsmen and boss."""

from dataclasses import replace

from drawing import INK, WHITE, Canvas, Mask, capsule, hull, lerp, line, polygon, ramp, rgb, stroke, unit
from figure import Costume, Head, dyed, ribbon, skirt
from motion import breathing, collapsing, flinching, walking
from skeleton import Animation, Limb, Pose, Skeleton, Smear, Streak

SKIN = ramp("b86f50 eeb088 ffd8b0")
STEEL = ramp("6c7c9c b4c4dc f4faff")
GOLD = ramp("a0621e e0a030 ffe27a")
SCARF = ramp("961e38 dc3644 ff7460")
PLATE = ramp("641428 a82834 e05846")
IRON = ramp("2c2a40 4a4864 78789a")


class Swordsman(Costume):
    """A wanderer in a straw hat and a long red scarf."""

    top = sleeve = ramp("1c6478 2c9ca4 70d8c8")
    forearm = boots = ramp("7c7c98 c0c0d0 f0f0f0")
    hand = SKIN
    trousers = ramp("2a3060 424e8c 6878b8")
    belt = GOLD
    scarf = SCARF
    energy = ramp("3c8cdc 9ce0ff ffffff")
    leg_radii = (3.2, 3.6, 1.6)
    head = Head(
        [
            ".........YY.........",
            ".......yyYYYY.......",
            ".....oyyyYyYYYY.....",
            "...ooyyoyyYyYYYYY...",
            ".oooyyoyyyyYyyYYYYY.",
            "ooooooooyyyyyyyyyyyY",
            "....hhhhhhssssss....",
            ".....hhhhsSweSSe....",
            ".....hhsSsSweSSe....",
            "......hhsSSSSSSS....",
            "......qrrRRRRRR.....",
            ".....qqrrrrrrRR.....",
            "......qqqqrrrr......",
        ],
        (10, 11),
        {"o": rgb("96642e"), "y": rgb("d4a450"), "Y": rgb("f8dc8c"), "h": rgb("3a2c44"),
         "s": SKIN.dark, "S": SKIN.mid, "w": WHITE, "e": INK,
         "q": SCARF.dark, "r": SCARF.mid, "R": SCARF.light},
    )

    def behind(self, canvas: Canvas, body: Skeleton) -> None:
        canvas.paint(ribbon(body, body.neck - 3, 15, [1.5, 1.5, 1.6, 1.3, 0.5], 1), self.scarf.shadowed())
        canvas.paint(ribbon(body, body.neck - 3, 23, [1.8, 1.6, 1.9, 2.1, 1.9, 1.5, 0.5]), self.scarf)
        if body.pose.lean < 50:
            canvas.paint(capsule(body.torso(-2j), body.torso(-16 + 5j), 1.2, 1.2), PLATE)

    def over_torso(self, canvas: Canvas, body: Skeleton, torso: Mask) -> None:
        collar = stroke([body.torso(-1 - 13j), body.torso(2 - 7j), body.torso(4 - 13j)], [0.9] * 3)
        canvas.fill(collar & torso, self.forearm.light)

    def over_arm(self, canvas: Canvas, body: Skeleton, arm: Limb) -> None:
        drape = arm.joint + unit(body.pose.cloth) * 4
        sleeve = capsule(arm.root, arm.joint, 2.6, 2.8) | hull([arm.root, arm.joint, drape])
        canvas.paint(sleeve, self.sleeve if arm is body.near_arm else self.sleeve.shadowed(), False)

    def weapon(self, canvas: Canvas, body: Skeleton) -> Mask:
        edge = [body.held(p) for p in (3, 14, 21 - 0.8j, 27 - 2.4j)]
        spine = line(*(p - body.weapon_axis * 0.9j for p in edge[:3]))
        blade = stroke(edge, [0.9, 0.9, 0.8, 0.4]) | spine
        canvas.fill(blade, STEEL.mid)
        canvas.fill(line(*edge), STEEL.light)
        canvas.paint(capsule(body.held(-5), body.held(2), 1.1, 1.1), SCARF)
        canvas.paint(capsule(body.held(3 - 2j), body.held(3 + 2j), 0.9, 0.9), GOLD, False)
        return blade


class Ronin(Swordsman):
    """The swordsman in a white coat, a lacquered hat and a golden scarf."""

    top = sleeve = ramp("8c88a8 d8d8e4 ffffff")
    forearm = boots = IRON
    trousers = ramp("58203c 883050 c05070")
    belt = SCARF
    scarf = GOLD
    energy = ramp("9048d8 e0a0ff ffffff")
    head = dyed(dyed(Swordsman.head, "qrR", GOLD), "oyY", ramp("44406c 6c68a0 a4a4d4"))

    def focus(self, body: Skeleton) -> complex:
        return body.held(8)


class Boss(Costume):
    """A horned demon general in lacquered armour, with a cleaver as long as a man."""

    scale = 1.55
    chest = 7.0
    arm_radii = (2.9, 2.4, 2.1)
    leg_radii = (3.6, 3.2, 2.1)
    fist = 2.2
    top = forearm = PLATE
    sleeve = boots = IRON
    trousers = ramp("38244e 583a78 8460a4")
    hand = ramp("3e6480 6498ac 9cccd0")
    belt = ramp("948070 d4c4a4 fff4d8")
    energy = ramp("d83828 ff9c3c fff0b4")
    head = Head(
        [
            "..G...............G.",
            ".gG...............GG",
            ".gG...............gG",
            ".ggG.....IIII....ggG",
            "..ggG..iiiIIIII.ggG.",
            "..oggGiiiiiiIIIggGG.",
            "...oggGGiiiGGigggG..",
            "....koggggGGGGggo...",
            "...kkiioooggggooI...",
            "..kkiiiiIIIIIIIIIII.",
            ".qqrrRknnnnnnsnnnn..",
            ".qrrrRksweennsneew..",
            "qqqqqqksSwwSSSSwwS..",
            "qrrrrRksSSSSsLLSSL..",
            "qqqqqqkssTSSSssSTS..",
            "oggggGkssTnTnTnnTS..",
            "......kksSnnnnnnS...",
            "........ssSSSSSL....",
            ".........sssSSS.....",
        ],
        (11, 16),
        {"o": GOLD.dark, "g": GOLD.mid, "G": GOLD.light, "k": IRON.dark, "i": IRON.mid,
         "I": IRON.light, "q": PLATE.dark, "r": PLATE.mid, "R": PLATE.light, "n": INK,
         "s": hand.dark, "S": hand.mid, "L": hand.light, "T": WHITE,
         "w": rgb("ffb030"), "e": rgb("fff8c0")},
    )

    def behind(self, canvas: Canvas, body: Skeleton) -> None:
        for lag, length in ((0.0, 38), (1.0, 42), (2.0, 36)):
            cape = ribbon(body, body.torso(-3 - 11j), length, [3, 4, 4.5, 5, 4.5, 3.5, 0.5], lag)
            canvas.paint(cape, self.trousers.shadowed())
        for lag in (2.0, 1.0, 0.0):
            root = body.skull(complex(-5, -9 + lag * 2))
            canvas.paint(ribbon(body, root, 21, [3, 3.6, 3.2, 2.2, 0.5], lag), ramp("8c88a8 d0d0e0 ffffff"))

    def over_legs(self, canvas: Canvas, body: Skeleton) -> None:
        for leg in (body.far_leg, body.near_leg):
            down = (leg.joint - leg.root) / 10 * -1j
            corners = [leg.root + p * down for p in (-3.5 - 2j, 3.5 - 2j, 4.6 + 7j, -4.6 + 7j)]
            plate = canvas.paint(polygon(corners), PLATE)
            for y, color in ((1.5, PLATE.dark), (4, PLATE.dark), (6.2, GOLD.mid)):
                row = line(leg.root + complex(-5, y) * down, leg.root + complex(5, y) * down)
                canvas.fill(row & plate, color)
        canvas.paint(skirt(body, 0.1, 0), IRON)

    def over_torso(self, canvas: Canvas, body: Skeleton, torso: Mask) -> None:
        for y, color in ((-5, PLATE.dark), (-7, PLATE.dark), (-9.5, GOLD.mid)):
            row = line(*(body.torso(complex(x, y + dip)) for x, dip in ((-8, -1), (1, 0), (8, -1))))
            canvas.fill(row & torso, color)

    def over_arm(self, canvas: Canvas, body: Skeleton, arm: Limb) -> None:
        down = lerp((arm.joint - arm.root) / 7.5 * -1j, body.axis, 0.3)
        corners = (-3 - 3.5j, 3 - 3.5j, 4.6 + 4.5j, -4.6 + 4.5j)
        plate = canvas.paint(polygon([arm.root + p * down for p in corners]), PLATE)
        for y, color in ((-1, PLATE.dark), (1.4, PLATE.dark), (3.8, GOLD.mid)):
            row = line(arm.root + complex(-5, y) * down, arm.root + complex(5, y) * down)
            canvas.fill(row & plate, color)

    def weapon(self, canvas: Canvas, body: Skeleton) -> Mask:
        canvas.paint(capsule(body.held(-7), body.held(4), 1.6, 1.6), self.belt)
        edge = [body.held(p) for p in (4 + 1.8j, 23 + 3j, 29 + 1.5j, 34 - 3.5j)]
        blade = polygon(edge + [body.held(p) for p in (27 - 2j, 25 - 3.6j, 23 - 1.8j, 4 - 1.6j)])
        canvas.paint(blade, ramp("3e4660 6c7c9c 94a4c0"))
        canvas.fill(stroke(edge, [1.6, 2.2, 2.2, 1.2]) & blade, STEEL.light)
        canvas.paint(capsule(body.held(4 - 3j), body.held(4 + 3j), 1.5, 1.5), GOLD)
        return blade

    def focus(self, body: Skeleton) -> complex:
        return body.held(29)


def player_animations() -> dict[str, Animation]:
    stance = Pose(hip=-20j, lean=6, near_arm=(95, 35), far_arm=(85, 50), weapon=-22,
                  near_foot=-7 - 3j, far_foot=7 - 3j, cloth=125)
    run = Pose(hip=2 - 18j, lean=28, near_arm=(145, 120), far_arm=(85, 0), weapon=178, cloth=182)
    rise = Pose(hip=-22j, lean=10, near_arm=(135, 115), far_arm=(10, -50), weapon=160,
                near_foot=-6 - 4j, far_foot=5 - 13j, cloth=115)
    fall = Pose(hip=-22j, near_arm=(175, 150), far_arm=(-5, -25), weapon=165,
                near_foot=-5 - 9j, far_foot=6 - 4j, cloth=235)
    ball = Pose(hip=-13j, lean=55, head=90, twist=0.5, near_arm=(70, 150), far_arm=(80, 130),
                weapon=195, near_foot=2 - 6j, far_foot=5 - 6j, cloth=185)
    tucks = []
    for spin, height in ((20, 13), (90, 15), (160, 14), (225, 11), (290, 12)):
        shift = -height * 1j - (8 - 3j) * unit(spin) - ball.hip
        tucks.append(replace(ball, spin=spin, hip=ball.hip + shift, near_foot=ball.near_foot + shift,
                             far_foot=ball.far_foot + shift))
    crouch = replace(run, hip=-2 - 13j, lean=35, near_foot=-9 - 3j, far_foot=6 - 3j)
    raised = replace(stance, hip=-3 - 19j, lean=-10, near_arm=(-150, -85), weapon=-155, far_arm=(40, -20))
    cut = Pose(hip=3 - 17j, lean=22, twist=0.9, near_arm=(10, 0), far_arm=(140, 110), weapon=8,
               near_foot=-11 - 3j, far_foot=12 - 3j, cloth=185)
    through = replace(cut, hip=4 - 15j, lean=32, near_arm=(55, 45), weapon=24, cloth=205)
    return {
        "idle": breathing(stance),
        "run": walking(run, 14, 12, 55),
        "jump": Animation([rise, replace(rise, near_foot=-5 - 9j, cloth=140)], note="hold the last"),
        "fall": Animation([fall, replace(fall, cloth=245, far_arm=(-15, -35))], note="loop"),
        "roll": Animation(
            [replace(crouch, lean=62, head=30, near_foot=-14 - 3j, far_arm=(50, 30)), *tucks, crouch],
            note="1-5 are curled up",
        ),
        "attack": Animation(
            [
                replace(stance, hip=-1 - 19j, lean=-2, near_arm=(170, -110), weapon=-110),
                raised,
                replace(cut, smear=Smear(6 - 27j, 44 + 27j, -115, 10, 0.42)),
                replace(through, smear=Smear(6 - 22j, 44 + 24j, -55, 45, 0.2)),
                replace(through, near_arm=(70, 55), weapon=20, cloth=165),
                replace(stance, hip=2 - 18j, lean=15, twist=0.4, weapon=0, cloth=140),
            ],
            strike=(2, 3),
        ),
        "dead": collapsing(stance),
    }


def ronin_animations() -> dict[str, Animation]:
    plain = player_animations()
    stance, rise = plain["idle"].poses[0], plain["jump"].poses[0]
    dart = Pose(hip=-16j, lean=62, head=15, near_arm=(170, 175), far_arm=(150, 170), weapon=182,
                near_foot=-18 - 11j, far_foot=-5 - 7j, cloth=182)
    poised = Pose(hip=-25j, lean=12, head=20, twist=0.6, near_arm=(-20, -70), far_arm=(170, -150), weapon=-60,
                  near_foot=-8 - 16j, far_foot=-2 - 17j, cloth=235)
    hew = replace(poised, hip=-3 - 22j, lean=52, head=50, twist=0.9, near_arm=(85, 95), weapon=92,
                  near_foot=-17 - 19j, far_foot=-12 - 14j, cloth=255, aloft=True)
    sheathed = Pose(hip=-3 - 14j, lean=34, twist=0.5, near_arm=(95, 150), far_arm=(75, 140), weapon=172,
                    near_foot=-13 - 3j, far_foot=9 - 3j, cloth=150)
    drawn = Pose(hip=6 - 14j, lean=36, twist=1, near_arm=(5, -5), far_arm=(165, 170), weapon=-4,
                 near_foot=-12 - 3j, far_foot=15 - 3j, cloth=184)
    warding = replace(stance, hip=-2 - 18j, lean=0, twist=0.8, near_arm=(45, -15), grip=-4, weapon=-82,
                      near_foot=-10 - 3j, far_foot=8 - 3j)
    flung = replace(warding, hip=-4 - 18j, lean=-16, near_arm=(-25, -60), grip=None, far_arm=(150, 120),
                    weapon=-105, cloth=170)
    return plain | {
        "dash": Animation([replace(dart, lean=45, near_foot=-13 - 3j, far_foot=4 - 6j), dart,
                           replace(stance, hip=-17j, lean=-8, far_foot=12 - 3j, near_arm=(140, 120), weapon=165)]),
        "down_slash": Animation(
            [poised, replace(hew, smear=Smear(4 - 14j, 27 + 40j, -10, 125, 0.45)),
             replace(hew, near_arm=(110, 125), weapon=135, smear=Smear(4 - 14j, 27 + 40j, 60, 165, 0.2)),
             replace(rise, lean=25, near_foot=-9 - 10j, cloth=230)],
            strike=(1, 2), note="it reaches 26 px below the feet",
        ),
        "draw_cut": Animation(
            [
                replace(sheathed, hip=-2 - 17j, lean=20), replace(sheathed, charge=2),
                replace(sheathed, hip=-3 - 13j, cloth=175, charge=3),
                replace(drawn, smear=Smear(8 - 24j, 66 + 18j, 175, -15, 0.55)),
                replace(drawn, near_arm=(-15, -30), weapon=-35, smear=Smear(8 - 28j, 64 + 24j, 70, -40, 0.2)),
                replace(drawn, near_arm=(-15, -35), weapon=-45, cloth=155), plain["attack"].poses[-1],
            ],
            strike=(3, 4), note="1-2 repeat while it charges",
        ),
        "parry": Animation([replace(warding, weapon=-55), warding, replace(warding, lean=10, weapon=-40, cloth=105)]),
        "deflect": Animation([replace(flung, smear=Smear(2 - 32j, 28 + 32j, 20, -100, 0.3)), flung, warding]),
    }


def boss_animations() -> dict[str, Animation]:
    stance = Pose(hip=-20j, lean=6, near_arm=(105, 55), far_arm=(65, 45), weapon=14,
                  near_foot=-8 - 3j, far_foot=8 - 3j, cloth=108)
    wide = replace(stance, near_foot=-12 - 3j, far_foot=11 - 3j)
    settle = replace(wide, hip=1 - 18j, lean=14, twist=0.4, near_arm=(85, 45), weapon=14)
    coiled = replace(wide, hip=-4 - 16j, lean=-6, near_arm=(165, 170), far_arm=(20, -10), weapon=190)
    swept = replace(wide, hip=3 - 15j, lean=24, twist=1, near_arm=(40, 20), far_arm=(150, 120),
                    weapon=4, cloth=165)
    lifted = replace(stance, hip=-2 - 21j, lean=-14, near_arm=(-135, -85), grip=-4, weapon=-140)
    slammed = replace(wide, hip=3 - 14j, lean=42, twist=0.9, near_arm=(55, 35), grip=-4, weapon=14, cloth=200)
    drawn = replace(wide, hip=-5 - 17j, lean=-8, near_arm=(175, 80), far_arm=(10, -5), weapon=-2)
    lunge = Pose(hip=6 - 15j, lean=32, twist=1, near_arm=(20, 5), far_arm=(165, 150), weapon=0,
                 near_foot=-12 - 3j, far_foot=15 - 3j, cloth=182)
    return {
        "idle": breathing(stance),
        "walk": walking(replace(stance, lean=10, weapon=6, cloth=120), 7, 4, 22),
        "sweep": Animation(
            [
                replace(wide, hip=-2 - 18j, lean=0, near_arm=(135, 120), weapon=160),
                coiled,
                replace(coiled, hip=-5 - 15j, weapon=200, charge=3),
                replace(swept, smear=Smear(4 - 17j, 54 + 14j, 165, -5, 0.55)),
                replace(swept, near_arm=(10, -15), weapon=-25, smear=Smear(4 - 28j, 51 + 23j, 80, -25, 0.22)),
                replace(swept, lean=14, near_arm=(10, -40), weapon=-65, cloth=140),
                settle,
            ],
            strike=(3,), note="low enough to jump over",
        ),
        "slam": Animation(
            [
                replace(stance, hip=-18j, near_arm=(50, -30), grip=-4, weapon=-55),
                lifted,
                replace(lifted, lean=-22, weapon=-168, far_foot=8 - 8j, charge=3),
                replace(slammed, smear=Smear(6 - 16j, 51 + 47j, -95, 16, 0.36)),
                replace(slammed, hip=3 - 13j, cloth=175, smear=Smear(6 - 16j, 51 + 47j, -25, 16, 0.12)),
                replace(slammed, hip=3 - 13j, cloth=130),
                settle,
            ],
            strike=(3, 4),
        ),
        "thrust": Animation(
            [
                replace(wide, hip=-2 - 19j, lean=0, near_arm=(135, 50), weapon=-6),
                drawn,
                replace(drawn, hip=-7 - 16j, lean=-12, near_arm=(190, 105), charge=3),
                replace(lunge, smear=Streak(68 - 19j, 40, 9)),
                replace(lunge, hip=7 - 15j, cloth=170),
                replace(lunge, hip=4 - 16j, lean=22, near_arm=(70, 15), weapon=6, cloth=140),
                settle,
            ],
            strike=(3, 4),
        ),
        "hurt": flinching(stance),
        "dead": collapsing(stance),
    }
