"""The four jacks."""

from durak_online.web.art.costume import (
    CRIMSON,
    DARK_GOLD,
    FUR,
    GOLD,
    OUTLINE,
    STEEL,
    SUIT_COLORS,
    Colors,
    cord,
    gem,
    head,
    held,
    neck,
)
from durak_online.web.art.svg import PAPER, dot, line, mirrored, shape

_WOOD = "#9a6a3c"
_MOUSTACHES = {"D": "M0 14c8-3 14 2 13 16-3-7-6-11-13-12z", "S": "M0 14c5-2 8 3 14 0-2 6-10 6-14 3z"}


def jack(suit: str) -> str:
    colors = SUIT_COLORS[suit]
    moustache = _MOUSTACHES.get(suit)
    return "".join(
        (
            mirrored(shape("M16-24c16 4 14 22 16 34q2 12-16 12z", colors.hair)),
            neck(),
            _kaftan(colors),
            head(brows="M5-8q6-4 13-2"),
            line("M-6 20q6 4.5 12-1", "#b3403f", 1.9),
            mirrored(shape(moustache, colors.hair, stroke_width=1)) if moustache else "",
            shape("M-24-4c-4-30 52-30 48 0q-3-5-4-11Q6-10-4-18q-6 5-16 4z", colors.hair),
            _hat(suit, colors),
            held(colors.trim, _weapon(suit, colors)),
        )
    )


def _kaftan(colors: Colors) -> str:
    frogs = (cord(f"M0 {y}h{reach}", GOLD, 2.4) + dot(reach, y, 3, GOLD) for y, reach in ((55, 26), (67, 23), (79, 20)))
    return "".join(
        (
            shape("M-80 120C-82 64-68 46-30 40h60c38 6 52 24 50 80z", colors.trim),
            mirrored(line("M54 62q8 20 8 56M66 66q6 20 5 52", PAPER, 2.2, opacity=0.55)),
            shape("M-48 44-14 36h28l34 8q-10 30-8 76h-80q2-46-8-76z", colors.robe),
            mirrored(
                shape("M42 42q18 2 28 18-16-2-27 6 0-12-1-24z", colors.robe),
                cord("M68 59Q54 57 44 65", GOLD, 2.5),
            ),
            line("M0 44v76", OUTLINE, 1.5),
            mirrored(*frogs),
            mirrored(shape("M0 37q10 0 15-9l5 11Q12 47 0 47z", GOLD)),
        )
    )


def _hat(suit: str, colors: Colors) -> str:
    match suit:
        case "S":
            return "".join(
                (
                    mirrored(shape("M24-18q10 20 12 46l-13-2q4-22-3-42z", STEEL)),
                    mirrored(line("M25-8q5 16 6 32", "#7b8aa0", 2, stroke_dasharray="0 4")),
                    shape("M0-63q12-5 28 3-14 0-27 8z", CRIMSON),
                    shape("M-26-20C-26-42-4-44 0-63c4 19 26 21 26 43z", STEEL),
                    line("M0-54v28M-4-46q-9 8-10 20M4-46q9 8 10 20", "#8b9bb0", 1.2),
                    cord("M-24-18q24-8 48 0", GOLD, 6),
                    gem(0, -22, 7, colors.robe),
                )
            )
        case "H":
            return "".join(
                (
                    shape("M-10-34C-14-66-44-68-58-46c8-3 10-2 14 0l2-3c8 1 12 5 14 9l3-2z", PAPER),
                    line("M-12-36Q-24-62-48-53", "#a9a3b5", 1.1),
                    shape("M-26-20C-44-36-16-50 10-50c34 0 42 22 16 30z", colors.trim),
                    line("M0-46q-5 8-4 18M16-46q3 8 0 18M30-41q1 8-4 15", PAPER, 2, opacity=0.55),
                    cord("M-24-19q24-9 48 0", colors.robe, 6),
                    dot(-16, -26, 6, GOLD),
                )
            )
        case "D":
            return "".join(
                (
                    shape("M16-50C-4-72-50-60-46-14q12-8 22-26z", CRIMSON),
                    shape("M-46-14l-5 15h10z", GOLD),
                    dot(-46, -14, 3.5, GOLD),
                    shape("M-26-14q-6-16-3-33 29-12 58 0 3 17-3 33-26-9-52 0z", "#4b4453"),
                    line(
                        "M-23-42q23-8 46 0M-21-33q21-7 42 0M-22-24q22-7 44 0",
                        "#7d7488",
                        3,
                        stroke_dasharray="1 6",
                    ),
                )
            )
        case _:
            return "".join(
                (
                    shape("M-24-24C-22-50-6-62 20-60q-4 14 4 36z", colors.robe),
                    shape("M-12-28C-36-36-42-52-40-64c16 4 28 18 28 36z", CRIMSON),
                    line("M-12-28-34-57", PAPER, 1.1),
                    cord("M-23-20q23-9 46 0", FUR, 12),
                    line("M-23-20q23-9 46 0", "#96684a", 6, stroke_dasharray="1 4", stroke_linecap="butt"),
                    gem(-13, -25, 7, GOLD),
                )
            )


def _weapon(suit: str, colors: Colors) -> str:
    shaft = cord("M0 12V-84", _WOOD, 3.5)
    match suit:
        case "S":
            tassel = shape("M-3-76-9-56H9L3-76z", CRIMSON)
            return shaft + tassel + shape("M0-108q14 22 0 32-14-10 0-32z", STEEL) + dot(0, -75, 4, GOLD)
        case "H":
            flag = shape("M0-92q-16-2-26 4l8 9-8 12q12-7 26-5z", colors.robe)
            return flag + shaft + shape("M0-108l6 14-6 8-6-8z", GOLD)
        case "D":
            blade = shape("M-5-16C-10-50-8-80 14-106 4-76 4-48 6-16z", STEEL)
            return (
                blade
                + line("M0-22Q-3-56 3-80", "#8b9bb0", 1.2)
                + cord("M-13-15h26", GOLD, 4)
                + gem(0, -15, 6, DARK_GOLD)
            )
        case _:
            blade = shape("M2-82q10-2 13-16 14 24 0 48-3-14-13-18zM-2-81l-14 6 14 6z", STEEL)
            return shaft + blade + shape("M0-108l5 22H-5z", STEEL) + cord("M0-84v18", GOLD, 5)
