"""Logs as one JSON object a line, or as plain text on a terminal."""

import logging
import re
import sys
import traceback
import warnings

import structlog
from structlog.typing import EventDict


def configure_logs(level: str) -> None:
    renderer = structlog.dev.ConsoleRenderer() if sys.stderr.isatty() else structlog.processors.JSONRenderer()
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=[
                structlog.processors.TimeStamper(fmt="iso"),
                structlog.stdlib.add_log_level,
                structlog.stdlib.add_logger_name,
                structlog.stdlib.ExtraAdder(allow=["cause", "url", "table", "times"]),
                _describe_exception,
                _drop_quoted_values,
            ],
            processors=[structlog.stdlib.ProcessorFormatter.remove_processors_meta, renderer],
        )
    )
    # Libraries log whole messages and rows at lower levels, and those hold tokens and hands.
    logging.basicConfig(level=max(logging.WARNING, logging.getLevelName(level.upper())), handlers=[handler], force=True)
    logging.getLogger("durak").setLevel(level.upper())
    logging.captureWarnings(True)
    # When a caller leaves in mid-answer, graphql-core drops the work that it had not started.
    warnings.filterwarnings("ignore", r"coroutine '(\w*Executor|GraphQLCoreConverter|in_turn)\..* was never awaited")


def _drop_quoted_values(_logger: object, _method: str, event: EventDict) -> EventDict:
    """Cuts from asyncio's messages the `repr` of a task, its exception, or a callback's arguments."""
    if event["logger"] == "asyncio":
        event["event"] = re.split(r"[\n(<]", event["event"])[0].strip()
    return event


def _describe_exception(_logger: object, _method: str, event: EventDict) -> EventDict:
    """Logs an exception's type and stack, but not the message, which may quote a hand or a token."""
    kind, _, stack = event.pop("exc_info", None) or (None, None, None)
    if kind:
        event["error"] = kind.__name__
        event["stack"] = [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in traceback.extract_tb(stack)]
    return event
