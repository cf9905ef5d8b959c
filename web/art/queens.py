"""The four queens."""

from durak_online.web.art.costume import (
    CRIMSON,
    FUR,
    GOLD,
    LEAF,
    OUTLINE,
    SKIN,
    SUIT_COLORS,
    Colors,
    beads,
    blossom,
    cord,
    gem,
    head,
    held,
    neck,
    unlined,
)
from durak_online.web.art.svg import PAPER, dot, element, group, line, mirrored, placed, shape


def queen(suit: str) -> str:
    colors = SUIT_COLORS[suit]
    return "".join(
        (
            _veil(suit, colors),
            _gown(colors),
            _tall_headdress(suit, colors),
            _tresses(suit, colors),
            head(brows="M5-8q7-5 13-1"),
            line("M17.5-.5l3-2.5M-17.5-.5l-3-2.5", OUTLINE, 1.3),
            unlined(shape("M-7 18q4-4 7-1.5Q3 14 7 18q-7 9-14 0z", CRIMSON)),
            mirrored(shape("M0-29C16-31 29-18 24 2 20-10 8-11 0-21z", colors.hair)),
            mirrored(gem(24.5, 15, 5, GOLD)),
            _circlet(suit, colors),
            held(PAPER, _keepsake(suit, colors)),
        )
    )


def _veil(suit: str, colors: Colors) -> str:
    if suit == "H":
        ribbons = (
            ("M30-14q20 26 22 70", colors.trim),
            ("M26-14q15 26 16 70", GOLD),
            ("M22-14q10 26 10 70", CRIMSON),
        )
        return mirrored(*(cord(course, color, 8) for course, color in ribbons))
    return shape("M-30-20C-44 6-52 30-58 60H58C52 30 44 6 30-20z", PAPER) + mirrored(
        line("M35 0Q45 24 50 50", colors.trim, 2.5, stroke_dasharray="0 6")
    )


def _gown(colors: Colors) -> str:
    stitches = (gem(x, y, 5, colors.robe) for x, y in ((48, 58), (58, 64), (66, 73), (45, 73), (55, 80), (62, 90)))
    return "".join(
        (
            shape("M-80 120C-86 66-64 44-14 35h28c50 9 72 31 66 85z", PAPER),
            unlined(mirrored(*stitches)),
            mirrored(line("M39 88q18 6 38 20", colors.robe, 4, stroke_linecap="butt")),
            shape("M-36 41l12-4q24 34 48 0l12 4 2 79h-76z", colors.robe),
            shape("M-24 37-10 33h20l14 4Q20 62 0 62t-24-25z", SKIN),
            neck(),
            cord("M-25 38Q-20 64 0 64t25-26M0 64v56", GOLD, 5),
            beads("M-12 35Q0 50 12 35", PAPER, 3.6),
            beads("M-17 38Q0 64 17 38", CRIMSON, 4.2),
        )
    )


def _tresses(suit: str, colors: Colors) -> str:
    if suit in "SD":
        return mirrored(
            shape("M16-22c20 4 13 26 17 36s10 14 5 26 4 16-6 26c-2-10-12-10-10-24S12 26 14 14z", colors.hair),
            line("M27 14q0 10 3 16t0 16", PAPER, 1, opacity=0.4),
        )
    plaits = (
        placed(23 + step * 1.6, 12 + step * 9, element("ellipse", rx=7, ry=6.5, fill=colors.hair))
        for step in range(6, -1, -1)
    )
    return mirrored(*plaits, shape("M33 72l-9 9 1-12 16-2 3 12z", colors.trim))


def _tall_headdress(suit: str, colors: Colors) -> str:
    match suit:
        case "S":
            edge = "M-26 0C-56-22-34-48-16-53Q-5-56 0-64q5 8 16 11C34-48 56-22 26 0"
            jewels = gem(0, -46, 8, colors.trim) + mirrored(gem(18, -40, 5, PAPER), gem(31, -25, 5, colors.trim))
            return shape(f"{edge}z", colors.robe) + beads(edge, PAPER, 4) + jewels
        case "D":
            ray = shape("M-6-20-7-45 0-56l7 11-1 25z", GOLD) + gem(0, -42, 4.5, colors.trim)
            turns = (-66, 66, -44, 44, -22, 22, 0)
            return placed(0, -8, *(group(ray, transform=f"rotate({turn})") for turn in turns))
        case "C":
            edge = "M-27 0A42 42 0 0 1-38-38C-22-68 22-68 38-38A42 42 0 0 1 27 0"
            flowers = blossom(0, -46, 9, PAPER) + mirrored(blossom(21, -39, 7, GOLD, CRIMSON), dot(32, -22, 3.5, PAPER))
            return shape(f"{edge}z", colors.trim) + cord(edge, GOLD, 3.5) + flowers
        case _:
            leaves = (placed(0, -12, shape("M0-26q-11-14 0-26 11 12 0 26z", LEAF), angle=turn) for turn in (18, 50, 80))
            return mirrored(*leaves)


def _circlet(suit: str, colors: Colors) -> str:
    if suit == "H":
        sides = mirrored(blossom(30, -17, 10, colors.trim), blossom(19, -32, 12, PAPER, petals=8))
        return sides + blossom(0, -39, 15, CRIMSON, OUTLINE, petals=5)
    course = "M-25-10C-20-36 20-36 25-10"
    return cord(course, GOLD, 4) + line(course, colors.robe, 2.2, stroke_dasharray="0 5") + gem(0, -27, 5.5, CRIMSON)


def _keepsake(suit: str, colors: Colors) -> str:
    stem = cord("M0 10Q-3-24 3-56", LEAF, 2.5) + shape(
        "M0-20q2-20 18-22 0 18-18 22zM0-30q-14-2-15-19Q-1-46 0-30z", LEAF
    )
    match suit:
        case "S":
            glass = element("ellipse", cy=-56, rx=12, ry=18, fill="#e8f6ff")
            rim = element("ellipse", cy=-56, rx=17, ry=23, fill=GOLD)
            gleam = line("M-6-54l9-12M-3-47l9-12", colors.trim, 2)
            return (
                cord("M0 10v-44", GOLD, 4.5)
                + gem(0, -85, 7, colors.robe)
                + rim
                + glass
                + gleam
                + gem(0, -27, 6, CRIMSON)
            )
        case "H":
            petals = shape("M0-34q14 12 0 32-14-20 0-32z", "#f0717a") + mirrored(
                shape("M0 0c16 0 18-16 14-30C2-24-2-12 0 0z", CRIMSON)
            )
            return stem + placed(3, -54, petals, angle=5)
        case "D":
            return stem + blossom(3, -70, 19, GOLD, FUR, petals=12)
        case _:
            return stem + blossom(10, -58, 10, PAPER) + blossom(-6, -66, 10, PAPER) + blossom(7, -80, 12, colors.trim)
