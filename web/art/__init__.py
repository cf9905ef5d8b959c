"""Card faces, card backs and gift pictures, and the routes that serve them."""

from durak_online.web.art.gallery import has_gift_pictures, installed_decks, routes

__all__ = ["has_gift_pictures", "installed_decks", "routes"]
