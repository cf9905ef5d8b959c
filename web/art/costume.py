"""What the twelve court figures share: each suit's colours, the face, the hand and the things they hold.

A figure is drawn round the middle of its face. It has room from -68 above to its belt at 100 below.
"""

from dataclasses import dataclass

from durak_online.web.art.svg import PAPER, around, dot, element, group, line, mirrored, placed, shape

OUTLINE = "#232036"
GOLD = "#f0b63c"
DARK_GOLD = "#c68a1e"
SKIN = "#fbdcc0"
STEEL = "#cfd9e4"
CRIMSON = "#cf2b3c"
LEAF = "#3f9160"
FUR = "#6d4430"


@dataclass(frozen=True, slots=True)
class Colors:
    robe: str
    trim: str
    hair: str
    backdrop: str
    halo: str


SUIT_COLORS = {
    "S": Colors(robe="#27448f", trim="#6fb1e4", hair="#34304a", backdrop="#dbe7f6", halo="#c3d6ef"),
    "H": Colors(robe=CRIMSON, trim="#27448f", hair="#e9b85a", backdrop="#fce3df", halo="#f8cdc8"),
    "D": Colors(robe="#e2622b", trim="#17808a", hair="#a6481f", backdrop="#fdf0cf", halo="#fae0a4"),
    "C": Colors(robe="#1d6f55", trim="#8e3d86", hair="#6b4029", backdrop="#dff0de", halo="#c5e3c6"),
}


def unlined(*children: str) -> str:
    """Details without the outline that the rest of a figure has."""
    return group(*children, stroke="none")


def beads(course: str, color: str, size: float, step: float | None = None) -> str:
    """A string of round beads along a path."""
    dashes = f"0 {step or size + 0.8:g}"
    return line(course, OUTLINE, size + 2, stroke_dasharray=dashes) + line(course, color, size, stroke_dasharray=dashes)


def cord(course: str, color: str, width: float) -> str:
    """An outlined band along a path."""
    return line(course, OUTLINE, width + 3) + line(course, color, width)


def gem(x: float, y: float, size: float, color: str) -> str:
    return shape(f"M{x} {y - size}l{size * 0.75:g} {size} {-size * 0.75:g} {size} {-size * 0.75:g} {-size}z", color)


def blossom(x: float, y: float, radius: float, color: str, heart: str = GOLD, petals: int = 6) -> str:
    petal = element("ellipse", cy=-5.5, rx=26 / petals, ry=4.8, fill=color)
    flower = group(around(petals, petal), dot(0, 0, 3.6, heart), stroke_width=12 / radius)
    return placed(x, y, flower, scale=radius / 10)


def neck() -> str:
    return shape("M-10 18v20q10 12 20 0V18z", "#efc2a0")


def head(brows: str) -> str:
    """A face without its mouth. The eyes glance at what the figure holds."""
    eye = shape("M4.5 0Q10-6.5 17-.5 10 4.5 4.5 0z", PAPER, stroke_width=0.8)
    return "".join(
        (
            mirrored(element("ellipse", cx=23, cy=3, rx=4, ry=6, fill=SKIN)),
            shape("M-23-8c0-28 46-28 46 0C23 15 13 30 0 30S-23 15-23-8z", SKIN),
            unlined(mirrored(dot(14, 11, 5, "#f6b09e"))),
            mirrored(eye, line("M4.5 0Q10-6.5 17.5-.5", OUTLINE, 1.7), line(brows, OUTLINE, 1.8)),
            unlined(dot(-9.8, -1, 2.7, OUTLINE), dot(11.6, -1, 2.7, OUTLINE)),
            line("M1-1 4 10Q1 13-3 11", "#b9765a", 1.4),
        )
    )


def held(sleeve: str, *thing: str) -> str:
    """A raised forearm whose fist closes on an upright thing, drawn round the grip."""
    return placed(
        70,
        46,
        *thing,
        shape("M-9 12-22 56h44L12 12z", sleeve),
        shape("M-11 8h24l2 11h-29z", GOLD),
        element("rect", x=-9, y=-11, width=20, height=21, rx=7, fill=SKIN),
        line("M-8-4h9M-8 2h9", "#b9765a", 1.2),
    )
