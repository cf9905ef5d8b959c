"""The few SVG elements and arrangements that the drawings are made of."""

WIDTH, HEIGHT = 250, 350
CORNER_RADIUS = 16
PAPER = "#fffdf7"


def element(tag: str, *children: str, **attributes: str | float) -> str:
    """An element whose attributes are spelled with underscores for hyphens."""
    spelled = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else f"{round(value, 3):g}"}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{spelled}>{''.join(children)}</{tag}>" if children else f"<{tag}{spelled}/>"


def card(*layers: str) -> str:
    """A whole picture: the layers on a blank card. The origin is the card's centre."""
    return element(
        "svg",
        panel(0.75, CORNER_RADIUS, fill=PAPER, stroke="#b9b4a6", stroke_width=1.5),
        *layers,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{-WIDTH // 2} {-HEIGHT // 2} {WIDTH} {HEIGHT}",
        width=WIDTH,
        height=HEIGHT,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def panel(inset: float, radius: float, **paint: str | float) -> str:
    """A rounded rectangle that keeps the same distance from every edge of the card."""
    width, height = WIDTH - 2 * inset, HEIGHT - 2 * inset
    return element("rect", x=-width / 2, y=-height / 2, width=width, height=height, rx=radius, **paint)


def group(*children: str, **attributes: str | float) -> str:
    return element("g", *children, **attributes)


def shape(outline: str, fill: str, **attributes: str | float) -> str:
    return element("path", d=outline, fill=fill, **attributes)


def line(course: str, color: str, width: float, **attributes: str | float) -> str:
    return element("path", d=course, fill="none", stroke=color, stroke_width=width, **attributes)


def dot(x: float, y: float, radius: float, fill: str, **attributes: str | float) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def ring(radius: float, color: str, width: float, **attributes: str | float) -> str:
    return element("circle", r=radius, fill="none", stroke=color, stroke_width=width, **attributes)


def placed(x: float, y: float, *children: str, scale: float = 1, angle: float = 0) -> str:
    transform = f"translate({x:.4g} {y:.4g})"
    if angle:
        transform += f"rotate({angle:.4g})"
    if scale != 1:
        transform += f"scale({scale:.4g})"
    return group(*children, transform=transform)


def mirrored(*children: str) -> str:
    """The children, and their reflection in the upright axis."""
    return "".join(children) + group(*children, transform="scale(-1 1)")


def around(count: int, *children: str) -> str:
    """The children, repeated evenly round the origin."""
    turns = (group(*children, transform=f"rotate({360 * step / count:.5g})") for step in range(1, count))
    return "".join((*children, *turns))


def both_ways(name: str, *children: str) -> str:
    """The children, and the same upside down, as a card has no top. `name` is unique in the picture."""
    return group(*children, id=name) + element("use", href=f"#{name}", transform="rotate(180)")


def clipped(name: str, outline: str, *children: str) -> str:
    """The children, cut to an outline. `name` is unique in the picture."""
    return element("clipPath", outline, id=name) + group(*children, clip_path=f"url(#{name})")


def glow(middle: str, edge: str) -> str:
    """A card's ground, lighter in the middle. A picture has one at most."""
    stops = element("stop", stop_color=middle), element("stop", offset=1, stop_color=edge)
    return element("radialGradient", *stops, id="glow", r=0.7) + panel(0, 0, fill="url(#glow)")


def tiled(width: float, height: float, *tile: str) -> str:
    """A card covered with a tile drawn round the origin. A picture has one at most."""
    box = f"{-width / 2:g} {-height / 2:g} {width:g} {height:g}"
    place = {"x": -width / 2, "y": -height / 2, "width": width, "height": height}
    pattern = element("pattern", *tile, id="tile", viewBox=box, patternUnits="userSpaceOnUse", **place)
    return pattern + panel(0, 0, fill="url(#tile)")


def border(color: str) -> str:
    """A thick and a thin line just inside a back's edge."""
    return group(panel(16, 6, stroke_width=2.2), panel(21, 3, stroke_width=0.8), fill="none", stroke=color)
