"""The card backs with plants, sky and water."""

import math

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

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def _spiral(count: int, spacing: float) -> list[tuple[float, float]]:
    """Evenly scattered points, as seeds lie in a flower head."""
    polar = ((spacing * math.sqrt(step), step * _GOLDEN_ANGLE) for step in range(1, count + 1))
    return [(round(far * math.cos(turn), 1), round(far * math.sin(turn), 1)) for far, turn in polar]


def _leaf(fill: str, vein: str) -> str:
    return shape("M0 0C-20-14-14-40 0-54 14-40 20-14 0 0z", fill) + line(
        "M0-2v-42M-8-22l8 9 8-9M-6-34l6 8 6-8", vein, 1.2
    )


def sunflower() -> str:
    def petals(fill: str) -> str:
        return around(18, shape("M0-34C-15-50-11-72 0-88 11-72 15-50 0-34z", fill, stroke="#b9700c", stroke_width=0.8))

    leaf = _leaf("#5fb36a", "#1c5a38")
    sprays = mirrored(placed(14, -84, leaf, angle=32, scale=1.2), placed(48, -62, leaf, angle=48))
    seeds = "".join(f"M{x:g} {y:g}h0" for x, y in _spiral(130, 3.05))
    return "".join(
        (
            glow("#2c8a55", "#124530"),
            border("#f7cf4a"),
            both_ways("leaves", sprays, placed(0, -88, leaf), mirrored(dot(86, -136, 5, "#f7cf4a"))),
            placed(0, 0, petals("#f0a01c"), angle=10),
            placed(0, 0, petals("#ffd23f"), scale=0.92),
            dot(0, 0, 39, "#40230f"),
            line(seeds, "#c98a35", 3.4),
        )
    )


def night() -> str:
    light = "#fbe9b0"
    sparkle = shape("M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10z", light)
    dust = (dot(x, y, 0.6 + index % 3 * 0.4, PAPER) for index, (x, y) in enumerate(_spiral(170, 15)) if y < 0)
    plough = ((-82, -112), (-56, -130), (-32, -124), (-4, -118), (10, -96), (50, -102), (54, -132))
    course = "M" + " ".join(f"{x} {y}" for x, y in (*plough, plough[3]))
    crescent = shape("M0-50A50 50 0 0 0-22 45 60 60 0 0 1 0-50z", light)
    return "".join(
        (
            glow("#3c3a94", "#0c0e2e"),
            both_ways(
                "sky",
                group(*dust, opacity=0.75),
                line(course, light, 0.8, opacity=0.6),
                *(placed(x, y, sparkle, scale=0.75) for x, y in (*plough, (82, -64), (-80, -58))),
            ),
            border(light),
            dot(0, 0, 60, "#15174a", stroke=light, stroke_width=1.5),
            around(36, line("M0-66v-5", light, 1.2)),
            around(2, crescent),
            placed(0, 0, sparkle, scale=2.6),
        )
    )


def waves() -> str:
    deep = "#0a5566"
    shades = (deep, "#11798a", "#27a0a8", "#7fd3cd")
    crest = group(
        *(dot(0, 0, 26 - 6 * step, shade) for step, shade in enumerate(shades)),
        stroke="#e6faf5",
        stroke_width=1.3,
    )
    crests = (
        element("use", href="#crest", x=column * 52 + row % 2 * 26, y=row * 15)
        for row in range(-12, 2)
        for column in range(-3, 3)
    )
    upper_half = element("clipPath", element("rect", x=-125, y=-175, width=250, height=175), id="half")
    return "".join(
        (
            element("defs", group(crest, id="crest")),
            upper_half,
            both_ways("sea", group(*crests, clip_path="url(#half)")),
            line("M-125 0h250", "#e6faf5", 13),
            line("M-125 0h250", deep, 10),
            panel(10, 6, fill="none", stroke=deep, stroke_width=22),
            border("#e6faf5"),
            dot(0, 0, 44, deep, stroke="#e6faf5", stroke_width=2.5),
            line("".join(f"M-27 {y}q6.75-9 13.5 0t13.5 0 13.5 0 13.5 0" for y in (-14, 0, 14)), "#e6faf5", 4),
            ring(39, "#7fd3cd", 1),
        )
    )


def frost() -> str:
    twigs = mirrored(line("M0-30l17-13v-12M17-43l11 3M0-52l15-14M0-66l10-10", PAPER, 3.4))
    arm = line("M0-14v-66", PAPER, 4) + twigs + shape("M0-94l5 9-5 9-5-9z", PAPER) + line("M0-16 14-8", PAPER, 3)
    flake = element("use", href="#flake")
    flurry = ((-68, -116, 0.28), (68, -116, 0.28), (0, -126, 0.17), (-84, -70, 0.11), (84, -70, 0.11))
    return "".join(
        (
            glow("#6fbdf0", "#2a6fb8"),
            tiled(22, 22, dot(0, 0, 1, PAPER, opacity=0.5)),
            border(PAPER),
            dot(0, 0, 64, "#2a6fb8", opacity=0.3),
            group(around(6, arm), id="flake"),
            around(2, *(placed(x, y, flake, scale=size) for x, y, size in flurry)),
        )
    )


def rowan() -> str:
    bark, red = "#2b1710", "#d0202a"
    berry = dot(0, 0, 7.5, red, stroke=bark, stroke_width=1) + dot(-2, -2.5, 1.8, "#ffd9a0")
    bunch = "".join(placed(x, y, berry) for x, y in reversed(_spiral(13, 7.6))) + berry
    leaflet = shape("M0 0Q6-15 23-14 18 0 0 0z", bark)
    frond = "".join(
        (
            line("M0 0v-58", bark, 2),
            mirrored(*(placed(0, -14 * step, leaflet, scale=1.1 - step * 0.08) for step in range(1, 5))),
            placed(0, -56, leaflet, angle=-58, scale=0.85),
        )
    )
    branch = (
        line("M0 0C-60-20-84-70-48-104S30-130 44-104", bark, 3.5),
        placed(-50, -102, frond, angle=-26, scale=0.66),
        placed(-54, -40, frond, angle=-112, scale=0.62),
        placed(-60, -80, frond, angle=84, scale=0.85),
        placed(-24, -120, frond, angle=38, scale=0.42),
        placed(22, -20, frond, angle=58, scale=0.95),
        placed(58, -110, bunch),
        placed(-86, -70, berry),
    )
    return "".join(
        (
            glow("#fbcb52", "#dd8a1c"),
            both_ways("branch", *branch),
            around(2, placed(0, 0, bunch, scale=1.1)),
            border(bark),
        )
    )
