"""The 52 faces of the MRIYU deck."""

from durak_online.web.art.indices import corner_indices
from durak_online.web.art.suits import pip
from durak_online.web.art.svg import card


def draw_face(code: str) -> str:
    rank, suit = code[:-1], code[-1]
    return card(pip(suit, 0, 0, 110), corner_indices(rank, suit))
