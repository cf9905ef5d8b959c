"""The corner index. Its letters are pen strokes, so a card looks the same whatever fonts a viewer has."""

from durak_online.web.art.suits import ink, pip
from durak_online.web.art.svg import both_ways, line, placed

# The outline of a face's picture, which steps round the two corner indices.
FRAME = "M-58-165H107q8 0 8 8V44q0 8-8 8H76q-8 0-8 8v97q0 8-8 8H-107q-8 0-8-8V-44q0-8 8-8h31q8 0 8-8v-97q0-8 8-8z"

# Each is 44 tall and about 28 wide, round the origin.
_STROKES = {
    "2": "M-13-11c1-15 26-15 26 0C13 0-8 9-13 22h27",
    "3": "M-12-22h24L-2-5C19-7 19 22-1 22q-9 0-13-8",
    "4": "M8 22v-44h-2L-15 10h31",
    "5": "M12-22H-9l-3 20C0-10 14-4 14 8c0 16-22 18-27 7",
    "6": "M7-22C-6-20-14-7-14 8a14 14 0 0 0 28 0 14 14 0 0 0-28 0",
    "7": "M-14-22h28Q0-2-4 22",
    "8": "M0-2c-16 0-16-20 0-20s16 20 0 20c-19 0-19 24 0 24S19-2 0-2",
    "9": "M-7 22C6 20 14 7 14-8a14 14 0 0 0-28 0 14 14 0 0 0 28 0",
    "10": "M-17-17l6-5v44M10-22c-7 0-9 8-9 22s2 22 9 22 9-8 9-22-2-22-9-22",
    "J": "M-1-22h12V9c0 17-24 17-24 1",
    "Q": "M0-22c-11 0-15 9-15 22s4 22 15 22 15-9 15-22-4-22-15-22M2 9l14 16",
    "K": "M-13-22v44M13-22-12 6M-3-4l17 26",
    "A": "M-16 22-1-22h2l15 44M-11 10h22",
}


def corner_indices(rank: str, suit: str) -> str:
    """The rank over the suit, within the fifth of the card that shows in a fanned hand."""
    letter = placed(-96, -138, line(_STROKES[rank], ink(suit), 8))
    return both_ways("index", letter, pip(suit, -96, -85, 42))
