"""The 52 faces of the MRIYU deck."""

from durak_online.web.art.costume import DARK_GOLD, GOLD, SUIT_COLORS, gem
from durak_online.web.art.courts import FIGURES, court
from durak_online.web.art.indices import FRAME, corner_indices
from durak_online.web.art.suits import ink, pip
from durak_online.web.art.svg import PAPER, around, card, dot, line, mirrored, placed, ring, shape

_SIDE = 34


def _pairs(*rows: int) -> list[tuple[int, int]]:
    return [(x, y) for y in rows for x in (-_SIDE, _SIDE)]


def _middle(*rows: int) -> list[tuple[int, int]]:
    return [(0, y) for y in rows]


_PIP_PLACES = {
    "2": _middle(-96, 96),
    "3": _middle(-104, 0, 104),
    "4": _pairs(-104, 104),
    "5": _pairs(-104, 104) + _middle(0),
    "6": _pairs(-116, 0, 116),
    "7": _pairs(-116, 0, 116) + _middle(-58),
    "8": _pairs(-116, 0, 116) + _middle(-58, 58),
    "9": _pairs(-126, -46, 46, 126) + _middle(0),
    "10": _pairs(-128, -40, 40, 128) + _middle(-84, 84),
}


def draw_face(code: str) -> str:
    """The picture of the card with a code such as `10S`."""
    rank, suit = code[:-1], code[-1]
    if rank in FIGURES:
        middle = court(rank, suit)
    elif rank == "A":
        middle = placed(0, 0, _ace(suit), scale=0.9)
    else:
        middle = _pips(rank, suit)
    ground = shape(FRAME, SUIT_COLORS[suit].backdrop, opacity=0.5)
    return card(ground, middle, line(FRAME, DARK_GOLD, 2), corner_indices(rank, suit))


def _pips(rank: str, suit: str) -> str:
    size = {"2": 76, "3": 76, "9": 46, "10": 46}.get(rank, 52)
    return "".join(pip(suit, x, y, size, angle=180 if y > 0 else 0) for x, y in _PIP_PLACES[rank])


def _ace(suit: str) -> str:
    colors = SUIT_COLORS[suit]
    sprig = (
        line("M0-90v-34", DARK_GOLD, 2),
        mirrored(shape("M0-96q4-20 26-20-4 20-26 20zM0-112q3-13 16-15-2 14-16 15z", GOLD)),
        gem(0, -136, 11, ink(suit)),
    )
    return "".join(
        (
            around(2, *sprig),
            around(24, shape("M-9-73Q-8-84 0-90q8 6 9 17z", GOLD)),
            dot(0, 0, 76, colors.backdrop, stroke=DARK_GOLD, stroke_width=2),
            ring(69, DARK_GOLD, 3, stroke_dasharray="0 9.032"),
            dot(0, 0, 62, PAPER),
            pip(suit, 0, 3 if suit == "H" else -2 if suit in "SC" else 0, 92),
        )
    )
