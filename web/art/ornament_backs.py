"""The card backs made of geometry and textiles."""

from durak_online.web.art.suits import pip
from durak_online.web.art.svg import (
    PAPER,
    around,
    border,
    both_ways,
    dot,
    element,
    glow,
    group,
    line,
    mirrored,
    panel,
    placed,
    ring,
    shape,
    tiled,
)

_GOLD = "#edc267"
_MRIYU_LETTERS = (
    "M-52 8V-8l8 11 8-11V8M-25 8V-8h7c7 0 7 9 0 9h-7m7 0 6 7M-1-8V8M10-8l7 9 7-9M17 1v7M35-8V1c0 10 15 10 15 0v-9"
)


def mriyu() -> str:
    navy = "#10265e"
    trellis = line("M0-14 14 0 0 14-14 0z", "#6f93e8", 0.8, opacity=0.55) + dot(0, 0, 1.5, _GOLD, opacity=0.8)
    plate = shape("M-62-16H62L76 0 62 16H-62L-76 0z", navy, stroke=_GOLD, stroke_width=1.5)
    ray = shape("M0 0-13-31 0-56z", _GOLD) + shape("M0 0 13-31 0-56z", "#c4922f")
    return "".join(
        (
            glow("#2b5cc4", navy),
            tiled(28, 28, trellis),
            border(_GOLD),
            both_ways("name", placed(0, -119, plate, line(_MRIYU_LETTERS, _GOLD, 2.8))),
            around(16, shape("M-14-64Q-12-78 0-85q12 7 14 21z", navy, stroke=_GOLD, stroke_width=1.3)),
            dot(0, 0, 68, navy, stroke=_GOLD, stroke_width=2.5),
            ring(62, _GOLD, 0.8),
            around(8, ray, placed(0, 0, dot(0, -50, 2.6, PAPER), angle=22.5)),
            dot(0, 0, 9, navy, stroke=PAPER, stroke_width=2),
        )
    )


def ruby() -> str:
    wine, thread = "#8f1024", "#ffe3dc"
    corners = ((-10, -10), (10, -10), (-10, 10), (10, 10))
    rings = group(*(dot(x, y, 14.14, "none") for x, y in corners), stroke=thread, stroke_width=0.8, opacity=0.6)

    def rosette(radius: float, loops: int) -> str:
        loop = element("ellipse", rx=radius * 0.94, ry=radius * 0.36)
        turns = (group(loop, transform=f"rotate({180 * step / loops:g})") for step in range(loops))
        engraving = group(*turns, fill="none", stroke=thread, stroke_width=0.8)
        return dot(0, 0, radius, wine, stroke=thread, stroke_width=2) + engraving + dot(0, 0, radius * 0.14, thread)

    return "".join(
        (
            glow("#d62a3f", wine),
            tiled(20, 20, rings),
            panel(12, 6, fill="none", stroke=wine, stroke_width=18),
            border(thread),
            around(2, placed(0, -108, rosette(34, 6))),
            rosette(72, 18),
        )
    )


def embroidery() -> str:
    red, black = "#c41e30", "#221d26"
    stitches: dict[str, list[str]] = {red: [], black: []}
    for row in range(-24, 25):
        for column in range(-17, 18):
            if thread := _stitch(abs(column), abs(row), red, black):
                stitches[thread].append(f"M{column * 6} {row * 6}h0")
    squares = (line("".join(cells), thread, 5.3, stroke_linecap="square") for thread, cells in stitches.items())
    return panel(0, 0, fill="#f6ecd6") + "".join(squares) + panel(10, 9, fill="none", stroke=red, stroke_width=9)


def _stitch(across: int, down: int, red: str, black: str) -> str | None:
    """The thread at a place counted from the middle: eight-petalled stars in a lattice of lozenges."""
    down = min(down % 34, 34 - down % 34)
    if across + down > 17:
        across, down = 17 - across, 17 - down
    near, far = sorted((across, down))
    if 1 <= near <= 4 and near < far <= near + 5:
        return red
    if near + far in (0, 15) or (near == 0 and far in (9, 11)) or (near, far) in ((1, 10), (6, 6)):
        return black
    return red if near + far == 17 else None


def deco() -> str:
    night = "#14151b"
    rays = (placed(0, 0, line("M0-40V-220", _GOLD, 1.5 if step % 2 else 0.6), angle=step * 6) for step in range(30))
    fan = dot(0, 0, 54, night, stroke=_GOLD, stroke_width=2) + around(24, line("M0-20v-26", _GOLD, 1.4))
    lozenges = (
        shape(f"M0 {-size * 1.5:g} {size} 0 0 {size * 1.5:g} {-size} 0z", fill, stroke=_GOLD, stroke_width=width)
        for size, fill, width in (
            (72, night, 3),
            (63, night, 1),
            (46, "#0f5a52", 2),
            (28, night, 1),
            (14, _GOLD, 1),
        )
    )
    return "".join(
        (
            panel(0, 0, fill=night),
            both_ways("rays", *rays),
            both_ways("fans", mirrored(placed(104, -154, fan, dot(0, 0, 14, _GOLD)))),
            *lozenges,
            panel(10, 6, fill="none", stroke=night, stroke_width=22),
            border(_GOLD),
        )
    )


def tartan() -> str:
    sett = (
        (0, 34, "#0d1f4d", 0.62),
        (26, 7, "#06130f", 0.55),
        (0, 4, "#e23b3b", 0.8),
        (40, 2.5, "#f4d35e", 0.85),
    )
    warp = "".join(
        line(f"M{x}-40v80M{-x}-40v80" if x else "M0-40v80", color, width, opacity=opacity)
        for x, width, color, opacity in sett
    )
    twill = "".join(f"M{x}-175l-350 350" for x in range(-125, 480, 5))
    return "".join(
        (
            panel(0, 0, fill="#1f7a4d"),
            tiled(80, 80, warp, placed(0, 0, warp, angle=90)),
            line(twill, PAPER, 1, opacity=0.1),
            panel(16, 6, fill="none", stroke="#f4d35e", stroke_width=2),
        )
    )


def harlequin() -> str:
    plum = "#3b1663"
    lozenge = shape("M0-33 22 0 0 33-22 0z", "#9a4fd0", stroke=_GOLD, stroke_width=1)
    suits = (pip(suit, 0, -29, 30, _GOLD) for suit in "SHSH")
    return "".join(
        (
            glow("#5e2a96", plum),
            tiled(44, 66, lozenge, around(2, dot(0, 33, 3, _GOLD), dot(22, 0, 3, _GOLD))),
            panel(10, 6, fill="none", stroke=plum, stroke_width=22),
            border(_GOLD),
            dot(0, 0, 58, plum, stroke=_GOLD, stroke_width=3),
            ring(52, _GOLD, 0.8),
            *(placed(0, 0, sign, angle=90 * turn) for turn, sign in enumerate(suits)),
            dot(0, 0, 4, PAPER),
        )
    )
