"""Posts the site's events to its backend, signed as Standard Webhooks specifies."""

import asyncio
import base64
import hmac
from collections.abc import Callable
from datetime import UTC
from email.utils import parsedate_to_datetime
from typing import Final

import httpx
import msgspec

from durak_online.api.schema.instants import write_instant
from durak_online.domain.features.site_events.notices import SiteEventKind
from durak_online.domain.features.site_events.operations import SiteEvent
from durak_online.domain.runtime.incident import Incident
from durak_online.domain.runtime.outbox import RetryAfter

TIMEOUT_SECONDS: Final = 10
SECRET_PREFIX: Final = "whsec_"
_LONGEST_REPLY: Final = 4096


def key_in(secret: str) -> bytes:
    """Decodes the signing key in a secret. Raises `ValueError`."""
    text = secret.removeprefix(SECRET_PREFIX)
    return base64.b64decode(text + "=" * (-len(text) % 4), validate=True)


class HttpWebhook:
    def __init__(self, url: str, secret: str, now: Callable[[], float]) -> None:
        self._url, self._key, self._now = url, key_in(secret), now
        self._client = httpx.AsyncClient(timeout=None, headers={"User-Agent": "durak-online"})
        self._failures = Incident(
            "the webhook is failing, and its events will be sent again", ended="the webhook works again"
        )

    async def aclose(self) -> None:
        await self._client.aclose()

    async def send(self, event: SiteEvent) -> bool:
        failure, retry_after = await self._post(event.id, _body_of(event))
        if not failure:
            self._failures.end()
            return True
        self._failures.report(failure)
        if (seconds := _seconds_in(retry_after, self._now())) > 0:
            raise RetryAfter(seconds)
        return False

    async def _post(self, event_id: str, body: bytes) -> tuple[str | None, str]:
        """Posts an event. Gives any failure and `Retry-After`, but never the address, which may hold a password."""
        timestamp = str(int(self._now()))
        signature = hmac.digest(self._key, f"{event_id}.{timestamp}.".encode() + body, "sha256")
        headers = {
            "Content-Type": "application/json",
            "webhook-id": event_id,
            "webhook-timestamp": timestamp,
            "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
        }
        status, retry_after = None, ""
        try:
            async with (
                asyncio.timeout(TIMEOUT_SECONDS),
                self._client.stream("POST", self._url, content=body, headers=headers) as reply,
            ):
                status, retry_after = reply.status_code, reply.headers.get("retry-after", "")
                # A reply that is read to its end leaves the connection free for the next event.
                if int(reply.headers.get("content-length", _LONGEST_REPLY)) < _LONGEST_REPLY:
                    async for _ in reply.aiter_raw():
                        if reply.num_bytes_downloaded > _LONGEST_REPLY:
                            break
        except (httpx.HTTPError, TimeoutError, ValueError) as error:
            if status is None:
                return type(error).__name__, ""
        finally:
            self._client.cookies.clear()
        return None if httpx.codes.is_success(status) else f"it answered {status}", retry_after


def _seconds_in(retry_after: str, now: float) -> float:
    """Reads a number of seconds or a date. Anything else asks for no wait."""
    if retry_after.isdecimal():
        return float(retry_after)
    try:
        date = parsedate_to_datetime(retry_after)
    except (ValueError, OverflowError):
        return 0
    return date.replace(tzinfo=date.tzinfo or UTC).timestamp() - now


def _body_of(event: SiteEvent) -> bytes:
    subjects = {account.user.id: account.external_id for account in event.users}
    data: dict[str, object] = {
        "tableId": event.table_id,
        "gameId": event.game_id,
        "reportId": event.report_id,
        "tournamentId": event.tournament_id,
        "externalRef": event.external_ref,
        "users": [{"id": user_id, "externalId": subject} for user_id, subject in subjects.items()],
    }
    if event.kind is SiteEventKind.GAME_ENDED:
        data["results"] = [
            {
                "seat": result.seat,
                "id": result.user_id,
                "externalId": subjects.get(result.user_id),
                "place": result.place,
                "outcome": result.outcome,
                "points": result.points,
                "ratingChange": result.rating_change,
            }
            for result in event.results
        ]
    return msgspec.json.encode(
        {"type": event.kind.replace("_", "."), "timestamp": write_instant(event.at), "data": data}
    )
