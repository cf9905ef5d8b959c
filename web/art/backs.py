"""The eleven card backs. Each looks the same either way up."""

from collections.abc import Callable, Mapping

from durak_online.web.art import nature_backs, ornament_backs
from durak_online.web.art.svg import card, clipped, panel

_DESIGNS: Mapping[str, Callable[[], str]] = {
    "mriyu": ornament_backs.mriyu,
    "ruby": ornament_backs.ruby,
    "embroidery": ornament_backs.embroidery,
    "deco": ornament_backs.deco,
    "tartan": ornament_backs.tartan,
    "harlequin": ornament_backs.harlequin,
    "sunflower": nature_backs.sunflower,
    "night": nature_backs.night,
    "waves": nature_backs.waves,
    "frost": nature_backs.frost,
    "rowan": nature_backs.rowan,
}


def draw_back(back_id: str) -> str:
    return card(clipped("field", panel(9, 9), _DESIGNS[back_id]()))
