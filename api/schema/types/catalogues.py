"""Gifts, styles and music."""

from typing import cast

import strawberry

from durak_online.api.schema.audience import Audience
from durak_online.api.schema.fields import attribute, derived, translated
from durak_online.api.schema.types.game import Card
from durak_online.domain.catalogues import gifts, styles
from durak_online.domain.game import cards

_NAME = "In the language of `Accept-Language`."


def _gift_picture(gift: gifts.Gift, audience: Audience) -> str | None:
    return f"{audience.base_url}/art/gifts/{gift.id}.svg" if audience.has_gift_pictures else None


@strawberry.type(description="Something to give to a player at the table.")
class Gift:
    id: strawberry.ID = attribute("For `giftSend`.")
    name: str = translated(_NAME)
    emoji: str = attribute("Stands in for the picture.")
    image_url: str | None = derived("An absolute address. Null if the pictures are not installed.", _gift_picture)


@strawberry.type(description="Ten gifts of one kind.")
class GiftSection:
    id: strawberry.ID = attribute("The section's id.")
    name: str = translated(_NAME)
    gifts: list[Gift] = attribute("The gifts in it.", length=10)


@strawberry.type(
    description="Every `imageUrl` is absolute and gives one whole picture that an `<img>` or a mobile client "
    "can show by itself."
)
class CardFace:
    card: Card = attribute("The card.")
    image_url: str = attribute("Its picture, as SVG.")


def _faces(deck: styles.DeckStyle, audience: Audience) -> list[CardFace]:
    return [
        CardFace(card=cast("Card", card), image_url=f"{audience.base_url}/art/decks/{deck.id}/{card.code}.svg")
        for card in cards.CARDS.values()
    ]


@strawberry.type(description="A design for the faces of the cards.")
class DeckStyle:
    id: strawberry.ID = attribute("For `styleUpdate`.")
    name: str = translated(_NAME)
    credit: str = translated("The artist and licence.", "credit")
    faces: list[CardFace] = derived("All 52 cards.", _faces, length=52)


@strawberry.type(description="A design for the backs of the cards.")
class CardBack:
    id: strawberry.ID = attribute("For `styleUpdate`.")
    name: str = translated(_NAME)
    image_url: str = derived(
        "Its picture, as SVG.", lambda back, audience: f"{audience.base_url}/art/backs/{back.id}.svg"
    )


@strawberry.type(description="A colour for the table.")
class TableColor:
    id: strawberry.ID = attribute("For `styleUpdate`.")
    name: str = translated(_NAME)
    hex: str = attribute("As in `#1f6f4a`.")


@strawberry.type(description="What a player can choose their style from.")
class StyleCatalog:
    decks: list[DeckStyle] = attribute("Ids: mriyu, classic, english. Only those installed are listed.", length=3)
    backs: list[CardBack] = attribute("Eleven.", length=11)
    colors: list[TableColor] = attribute("Ids: blue, green, maroon, purple, graphite.")


@strawberry.type(description="One player's choice of looks.")
class Style:
    deck: DeckStyle = attribute("The faces.")
    back: CardBack = attribute("The backs.")
    color: TableColor = attribute("The table.")


@strawberry.type(description="A station from the operator's playlist.")
class RadioStation:
    id: strawberry.ID = attribute("The station's id.")
    name: str = attribute("As in the playlist.")
    stream_url: str = attribute("An http(s) address for the client to play.")


@strawberry.type(description='An entry in "My music".')
class Track:
    id: strawberry.ID = attribute("For `trackRemove`.")
    title: str = attribute("As typed. Show it as text, never as markup.")
    url: str = attribute("An http(s) address for the client to play.")
