"""Refusals, and the core's own, in each language. A message never names a card that its reader did not."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum, auto

from durak_online.domain.common.language import Phrase


class ErrorCode(StrEnum):
    INVALID_INPUT = auto()
    NOT_FOUND = auto()
    NOT_SEATED = auto()
    NOT_HOST = auto()
    TABLE_FULL = auto()
    TABLE_CLOSED = auto()
    GAME_IN_PROGRESS = auto()
    NOT_ENOUGH_PLAYERS = auto()
    NO_GAME = auto()
    ILLEGAL_MOVE = auto()
    STALE = auto()
    WOULD_FORFEIT = auto()
    MUTED = auto()
    REMOVED = auto()
    BLOCKED = auto()
    NOT_A_GUEST = auto()
    NOT_INVITED = auto()
    NOT_ALLOWED = auto()


class Refusal(Exception):
    """A request that the rules do not allow. Nothing was changed."""

    def __init__(self, code: ErrorCode, phrase: Phrase, field: str | None) -> None:
        super().__init__(phrase.en)
        self.code = code
        self.phrase = phrase
        self.field = field


@dataclass(frozen=True, slots=True)
class Reason:
    """A refusal's code and wording. Call it with the values for its blanks to get a `Refusal`."""

    code: ErrorCode
    en: str
    ru: str
    field: str | None = None

    def __call__(self, field: str | None = None, **values: object) -> Refusal:
        phrase = Phrase(self.en.format(**values), self.ru.format(**values))
        return Refusal(self.code, phrase, field or self.field)


def invalid(en: str, ru: str, field: str | None = None) -> Reason:
    return Reason(ErrorCode.INVALID_INPUT, en, ru, field)


def _illegal(en: str, ru: str, field: str | None = None) -> Reason:
    return Reason(ErrorCode.ILLEGAL_MOVE, en, ru, field)


def unknown(en: str, ru: str, field: str | None = None) -> Reason:
    return Reason(ErrorCode.NOT_FOUND, en, ru, field)


@contextmanager
def blaming(field: str, instead_of: str) -> Iterator[None]:
    """Names the field that the caller sent, in a refusal of a value that was worked out from it."""
    try:
        yield
    except Refusal as refusal:
        refusal.field = field if refusal.field == instead_of else refusal.field
        raise


# Input

BLANK_TEXT = invalid("The text is blank.", "Текст пуст.")
LONG_TEXT = invalid(
    "The text has {length} characters, and the limit is {most}.",
    "Символов в тексте: {length}, а можно не больше {most}.",
)
BROKEN_TEXT = invalid(
    "The text contains a NUL or half of a surrogate pair.",
    "В тексте есть символ NUL или половина суррогатной пары.",
)
NOT_ONE_LINE = invalid(
    "A name is one line, with no tabs or control characters.",
    "Имя пишется в одну строку, без табуляции и управляющих символов.",
)
CHANGES_DIRECTION = invalid(
    "A name cannot contain characters that change the direction of text.",
    "В имени не должно быть символов, меняющих направление текста.",
)
RESERVED_NAME = invalid(
    "That name is kept for deleted accounts. Choose another.",
    "Так называются удалённые аккаунты. Выберите другое имя.",
    "name",
)
OUT_OF_RANGE = invalid("`{name}` must be from {least} to {most}.", "`{name}` должно быть от {least} до {most}.")
IN_THE_PAST = invalid("That time has already passed.", "Это время уже прошло.")
BAD_CURSOR = invalid("The cursor is not one from this list.", "Этот курсор не из этого списка.")
BAD_ENTROPY = invalid(
    "A contribution is 1 to 64 Latin letters, digits, hyphens or underscores.",
    "Вклад в тасовку — от 1 до 64 латинских букв, цифр, дефисов или подчёркиваний.",
    "entropy",
)
UNKNOWN_DECK_SIZE = invalid(
    "A deck has 24, 36 or 52 cards, not {size}.", "В колоде 24, 36 или 52 карты, а не {size}.", "deckSize"
)
PLAYER_COUNT = invalid(
    "A deck of {size} cards is for 2 to {most} players, not {count}.",
    "С колодой на {size} играют от 2 до {most} игроков, а не {count}.",
    "maxPlayers",
)
SHOWING_NEEDS_TRANSFERS = invalid(
    "A trump can be shown only in Transfer.", "Показывать козырь можно только в переводном.", "showTrump"
)
TEAM_SIZE = invalid(
    "Teams need 4 or 6 players, not {count}.", "Командами играют 4 или 6 игроков, а не {count}.", "teams"
)
TEAM_OPENER = invalid(
    "With teams, the lowest trump always attacks first.", "В командной игре первым ходит младший козырь.", "opener"
)
TEAMS_ARE_A_HOUSE_RULE = invalid("Teams are a house rule.", "Команды — это особое правило.", "hasHouseRules")
BAD_CARD = invalid(
    "That is not a card code. Write the rank and the suit, as in 10S or QH.",
    "Это не код карты. Укажите достоинство и масть, например 10S или QH.",
)
CARD_NEEDED = invalid("This move needs a card.", "Для этого хода нужна карта.", "card")
CARD_UNWANTED = invalid("This move takes no card.", "Для этого хода карта не нужна.", "card")
TARGET_UNWANTED = invalid("Only a defence has a target.", "Цель указывают только при защите.", "target")
TARGET_NEEDED = invalid(
    "{card} can beat more than one card. Choose which.",
    "{card} может побить несколько карт. Выберите одну.",
    "target",
)
FUTURE_VERSION = invalid(
    "The table has not reached version {version}.", "У стола ещё нет версии {version}.", "seenVersion"
)
KEY_REUSED = invalid(
    "This idempotency key was used for a different request.",
    "Этот ключ идемпотентности уже использован для другого запроса.",
    "idempotencyKey",
)

# Tables

NO_SUCH_REPLAY = unknown("There is no such finished game.", "Такой завершённой игры нет.", "gameId")
NO_SUCH_TABLE = unknown("There is no such table.", "Такого стола нет.", "tableId")
NOT_SEATED = Reason(ErrorCode.NOT_SEATED, "You are not seated at this table.", "Вы не сидите за этим столом.")
PLAYER_NOT_SEATED = unknown("That player is not seated at this table.", "Этот игрок не сидит за этим столом.")
NOT_HOST = Reason(ErrorCode.NOT_HOST, "Only the host can do that.", "Это может только хозяин стола.")
TABLE_FULL = Reason(ErrorCode.TABLE_FULL, "Every seat is taken.", "Все места заняты.")
REMOVED = Reason(
    ErrorCode.REMOVED,
    "The host has removed you from this table. You can come back in ten minutes at most.",
    "Хозяин убрал вас из-за этого стола. Вернуться можно будет не позже чем через десять минут.",
)
TABLE_CLOSED = Reason(ErrorCode.TABLE_CLOSED, "This table is closed.", "Этот стол закрыт.")
GAME_IN_PROGRESS = Reason(ErrorCode.GAME_IN_PROGRESS, "A game is in progress.", "Идёт игра.")
NOT_ENOUGH_PLAYERS = Reason(
    ErrorCode.NOT_ENOUGH_PLAYERS, "A game needs at least two players.", "Для игры нужны хотя бы двое."
)
TEAMS_NOT_FULL = Reason(
    ErrorCode.NOT_ENOUGH_PLAYERS, "A team game needs every seat taken.", "Для командной игры нужен полный стол."
)
TOO_FEW_ONLINE = Reason(
    ErrorCode.NOT_ENOUGH_PLAYERS,
    "Too few players are online. Nobody who is offline is dealt in at this table.",
    "В сети слишком мало игроков. За этим столом не раздают тем, кто не в сети.",
)
ONLY_BOTS_REMOVED = Reason(
    ErrorCode.NOT_ALLOWED, "At this table, only a bot can be removed.", "Из-за этого стола можно убрать только бота."
)
BLOCKED_AT_TABLE = Reason(
    ErrorCode.BLOCKED, "Someone at this table has blocked you.", "Один из игроков за этим столом вас заблокировал."
)
SEAT_TAKEN = Reason(ErrorCode.TABLE_FULL, "That seat is taken.", "Это место занято.", "seat")
WOULD_FORFEIT = Reason(
    ErrorCode.WOULD_FORFEIT,
    "You are in a game, and leaving it counts as a loss.",
    "Вы в игре, и выход засчитается как поражение.",
    "forfeit",
)

# Moves

NO_GAME = Reason(ErrorCode.NO_GAME, "No game is in progress.", "Игра сейчас не идёт.")
STALE_BOUT = Reason(ErrorCode.STALE, "Another bout has begun since then.", "Уже начался другой заход.")
STALE_PASS = Reason(
    ErrorCode.STALE,
    "A card has been beaten since then. Look again before you pass.",
    "С тех пор побита ещё одна карта. Посмотрите на стол, прежде чем пасовать.",
)
OUT_OF_GAME = _illegal("You are no longer in this game.", "Вы уже вышли из этой игры.")
NOT_HELD = _illegal("You do not hold {card}.", "У вас нет карты {card}.", "card")
NOT_YOUR_LEAD = _illegal("The attacker plays the first card.", "Первую карту кладёт тот, чей ход.")
DEFENDER_CANNOT_ADD = _illegal("The defender cannot attack.", "Тот, кто отбивается, не может подкидывать.")
NOT_A_NEIGHBOUR = _illegal("Only the defender's neighbours may add cards.", "Подкидывают только соседи.")
ALREADY_PASSED = _illegal("You have already passed.", "Вы уже спасовали.")
WAIT_FOR_DEFENDER = _illegal("Wait for the defender to answer.", "Дождитесь ответа защищающегося.")
ATTACK_FULL = _illegal("This attack is limited to {limit}.", "В этом заходе карт не больше, чем {limit}.")
RANK_NOT_ON_TABLE = _illegal(
    "No card of the same rank as {card} is on the table.",
    "На столе нет карты того же достоинства, что {card}.",
    "card",
)
NOT_DEFENDER = _illegal("Only the defender can do that.", "Это может только тот, кто отбивается.")
ALREADY_TAKING = _illegal("You have already said that you take.", "Вы уже сказали «Беру».")
NOTHING_TO_BEAT = _illegal("No card is waiting to be beaten.", "На столе нет непобитых карт.")
NOT_A_TARGET = _illegal("{target} is not waiting to be beaten.", "Среди непобитых карт нет {target}.", "target")
DOES_NOT_BEAT = _illegal("{card} does not beat {target}.", "{card} не бьёт {target}.", "card")
NO_TRANSFERS = _illegal("Classic Durak has no transfers.", "В подкидном дураке не переводят.")
TRANSFER_TOO_LATE = _illegal(
    "You cannot pass the attack on once a card is beaten.", "Нельзя переводить, когда карта уже побита."
)
NOBODY_TO_TRANSFER_TO = _illegal("Nobody is left to pass the attack on to.", "Переводить не на кого.")
NEXT_TOO_SHORT = _illegal(
    "The next player has too few cards to defend against {count}.",
    "У следующего игрока слишком мало карт: нужно хотя бы {count}.",
)
NO_SHOWING = _illegal("This table does not allow showing a trump.", "За этим столом нельзя переводить показом козыря.")
NOT_A_TRUMP = _illegal("Only a trump can be shown.", "Показать можно только козырь.", "card")
ALREADY_SHOWN = _illegal("{card} has already been shown in this game.", "{card} в этой игре уже показывали.", "card")
PARTNER_DEFENDS = _illegal("You cannot add cards against your partner.", "Напарнику не подкидывают.")
CANNOT_PASS = _illegal("Nobody is waiting for you to pass.", "Сейчас вашего паса не ждут.")

# Users

MUTED = Reason(ErrorCode.MUTED, "A moderator has muted you.", "Модератор запретил вам писать и дарить подарки.")
NOT_YOUR_GAME = Reason(ErrorCode.NOT_SEATED, "You did not play in this game.", "Вы не играли в этой игре.")
NO_SUCH_USER = unknown("There is no such user.", "Такого пользователя нет.")
MUTED_TABLE_NAME = Reason(
    ErrorCode.MUTED,
    "A moderator has muted you, so you cannot name a table. Use Quick game.",
    "Модератор запретил вам писать, поэтому назвать стол нельзя. Выберите быструю игру.",
    "name",
)
ONE_USER = invalid("Give either `id` or `externalId`.", "Укажите либо `id`, либо `externalId`.")
NO_SUCH_MESSAGE = unknown("There is no such message.", "Такого сообщения нет.")

# Invitations

NOT_INVITED = Reason(ErrorCode.NOT_INVITED, "Only those who are invited may do that.", "Это могут только приглашённые.")
INVITATION_OVER = Reason(ErrorCode.NOT_INVITED, "This invitation has ended.", "Это приглашение больше не действует.")
SEATS_RESERVED = Reason(
    ErrorCode.TABLE_FULL, "The free seats are kept for those invited.", "Свободные места ждут приглашённых."
)
INVITEES_UNWANTED = invalid(
    "The site names those invited in `users`.", "Сайт указывает приглашённых в `users`.", "invitees"
)
ONE_GAME_ONLY = Reason(
    ErrorCode.NOT_ALLOWED, "This table has only one game.", "За этим столом играют только одну игру."
)
NO_HOST = Reason(
    ErrorCode.NOT_ALLOWED,
    "This table has no host. The server seats the players and deals.",
    "У этого стола нет хозяина: рассаживает и сдаёт сервер.",
)
PEOPLE_ONLY = Reason(
    ErrorCode.NOT_ALLOWED,
    "A bot account sits only at private tables, by invitation, and at tables that a bot account made.",
    "Бот может сесть только за закрытый стол, по приглашению или за стол, созданный ботом.",
)
