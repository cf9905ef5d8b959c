"""Whether a game counts towards its players' ratings, and why not. It is settled at the deal."""

from enum import StrEnum

from msgspec.structs import replace

from durak_online.domain.common.stored import Stored


class UnratedReason(StrEnum):
    """Why a game is not rated. Players are told the first of these that applies."""

    KIND_OF_TABLE = "KIND_OF_TABLE"
    TEAMS = "TEAMS"
    BOTS = "BOTS"
    GUESTS = "GUESTS"
    SOMEONE_ABSENT = "SOMEONE_ABSENT"
    NOT_ASKED_BY_ALL = "NOT_ASKED_BY_ALL"
    TOO_MANY_TOGETHER = "TOO_MANY_TOGETHER"
    PROVISIONAL_RIVALS = "PROVISIONAL_RIVALS"
    OUTAGE = "OUTAGE"


class Stakes(Stored, frozen=True, omit_defaults=True):
    # Why it is rated for nobody, in the order of the enum.
    obstacles: tuple[UnratedReason, ...] = ()
    # The ids of those whose rivals are all provisional, so that their rating rises only so far.
    capped: tuple[str, ...] = ()
    # Those of them whose rating is there already. It is not rated for them, unless they leave.
    exempt: tuple[str, ...] = ()

    def with_obstacles(self, *more: UnratedReason) -> "Stakes":
        return replace(self, obstacles=tuple(each for each in UnratedReason if each in self.obstacles or each in more))

    def unrated_reason(self, user_id: str | None) -> UnratedReason | None:
        stakes = self.with_obstacles(UnratedReason.PROVISIONAL_RIVALS) if user_id in self.exempt else self
        return stakes.obstacles[0] if stakes.obstacles else None
