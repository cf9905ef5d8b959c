"""The four kings."""

from durak_online.web.art.costume import (
    CRIMSON,
    DARK_GOLD,
    FUR,
    GOLD,
    OUTLINE,
    STEEL,
    SUIT_COLORS,
    Colors,
    beads,
    cord,
    gem,
    head,
    held,
    unlined,
)
from durak_online.web.art.svg import PAPER, around, dot, element, line, mirrored, placed, shape

_BEARDS = {
    "S": "M-23 2C-29 32-12 48 0 66 12 48 29 32 23 2",
    "H": "M-23 2C-32 20-26 34-19 37q0 12 11 10 8 10 16 0 11 2 11-10C26 34 32 20 23 2",
    "D": "M-23 2C-28 26-22 44-14 58Q-4 54 0 45q4 9 14 13C22 44 28 26 23 2",
    "C": "M-23 2C-30 28-24 55 0 55S30 28 23 2",
}
_CHEEK_LINE = "C19 14 12 15 0 15S-19 14-23 2z"
_HAIR = {"S": "#e4e7ee", "C": "#b9b4b4"}


def king(suit: str) -> str:
    colors = SUIT_COLORS[suit]
    hair = _HAIR.get(suit, colors.hair)
    return "".join(
        (
            _mantle(colors),
            mirrored(shape("M18-22c14 4 14 22 14 32 10 8 6 22-6 22H10z", hair)),
            head(brows="M4-7q7-5 15-2"),
            shape(_BEARDS[suit] + _CHEEK_LINE, hair),
            line("M0 31v9M-9 29q-1 7 1 13M9 29q1 7-1 13M-17 25q0 5 2 9M17 25q0 5-2 9", OUTLINE, 0.9),
            shape("M-6 20q6 9 12 0z", CRIMSON, stroke_width=1),
            mirrored(shape("M0 14c7-4 12 5 21 0-2 10-15 10-21 5z", hair, stroke_width=1.2)),
            _crown(suit, colors),
            held(colors.trim, _regalia(suit, colors)),
        )
    )


def _mantle(colors: Colors) -> str:
    tails = (
        placed(x, y, shape("M0-4q4 6 0 9-4-3 0-9z", OUTLINE))
        for x, y in ((34, 38), (49, 45), (38, 54), (27, 62), (26, 82), (26, 100))
    )
    return "".join(
        (
            shape("M-88 120C-88 62-72 40-24 30h48c48 10 64 32 64 90z", colors.robe),
            unlined(*(gem(x, y, 4.5, GOLD) for x, y in ((-68, 72), (-52, 78), (-74, 90), (-58, 96), (-43, 92)))),
            shape("M-22 34h44v86h-44z", colors.trim),
            mirrored(shape("M16 26c20 2 36 8 47 18-2 16-16 22-29 24v52H17z", PAPER), unlined(*tails)),
            beads("M-17 56Q0 78 17 56", GOLD, 4.5),
        )
    )


def _crown(suit: str, colors: Colors) -> str:
    band = shape("M-27-27q27-7 54 0l-1 12q-26-7-52 0z", GOLD) + "".join(
        (gem(0, -24.5, 4.5, CRIMSON), mirrored(dot(15, -23, 2.6, colors.trim, stroke_width=1)))
    )
    match suit:
        case "S":
            points = shape("M-26-24-34-55l15 16 2-21 10 19 7-23 7 23 10-19 2 21 15-16-8 31z", GOLD)
            return points + dot(0, -62, 3, PAPER) + mirrored(dot(17, -59, 3, PAPER), dot(34, -55, 3, PAPER)) + band
        case "H":
            arch = "M-25-28C-44-54-14-60 0-50 14-60 44-54 25-28"
            return "".join(
                (
                    shape(f"{arch}z", colors.robe),
                    cord(f"{arch}M0-50v22", GOLD, 5),
                    unlined(line(arch, PAPER, 2.6, stroke_dasharray="0 6")),
                    dot(0, -58, 5.5, GOLD),
                    band,
                )
            )
        case "D":
            leaves = "M-26-24-35-52q13 1 17 13Q-12-42-11-47L0-64l11 17q1 5 7 8 4-12 17-13l-9 28z"
            return shape("M-24-28c0-30 48-30 48 0z", colors.trim) + shape(leaves, GOLD) + gem(0, -45, 7, CRIMSON) + band
        case _:
            return "".join(
                (
                    shape("M-26-26C-26-46-10-52 0-57c10 5 26 11 26 31z", GOLD),
                    line("M0-56q-10 10-10 26M0-56q10 10 10 26", DARK_GOLD, 1.5),
                    gem(0, -41, 5, CRIMSON),
                    mirrored(dot(17, -38, 2.6, colors.robe, stroke_width=1)),
                    dot(0, -60, 4.5, GOLD),
                    cord("M-24-21q24-8 48 0", FUR, 13),
                    line("M-24-21q24-8 48 0", "#96684a", 6, stroke_dasharray="1 4", stroke_linecap="butt"),
                )
            )


def _regalia(suit: str, colors: Colors) -> str:
    staff = cord("M0 12V-66", GOLD, 4.5) + cord("M-5-30h10M-5-58h10", GOLD, 3)
    match suit:
        case "S":
            blade = shape("M-7-18v-72l7-16 7 16v72z", STEEL) + line("M0-22v-66", "#8b9bb0", 1.5)
            return blade + cord("M-17-21q17 10 34 0", GOLD, 5) + dot(0, -16, 4, CRIMSON)
        case "H":
            lily = mirrored(shape("M2-68c2-20 20-22 17-6-6-4-9 0-10 6z", GOLD))
            return (
                staff + lily + shape("M0-104c12 14 8 24 4 36h-8c-4-12-8-22 4-36z", GOLD) + cord("M-8-67H8", CRIMSON, 4)
            )
        case "D":
            rays = around(8, shape("M-6-8 0-21 6-8z", GOLD))
            return staff + placed(0, -82, rays, dot(0, 0, 11, GOLD), gem(0, 0, 8, CRIMSON))
        case _:
            studs = around(10, shape("M-4-12 0-20 4-12z", STEEL))
            ribs = element("ellipse", rx=7, ry=14, fill="none", stroke=DARK_GOLD)
            return staff + placed(0, -80, studs, dot(0, 0, 14.5, GOLD), ribs, dot(0, 0, 4, colors.trim))
