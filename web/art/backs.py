"""The card backs."""

from durak_online.web.art.svg import card, panel


def draw_back(back_id: str) -> str:
    return card(panel(10, 9, fill="#1d3f8f", id=back_id))
