"""The `durak` command."""

import io
import sys
from importlib.metadata import version
from inspect import iscoroutinefunction
from typing import Annotated

import typer

from durak_online.web.commands import arena, backup, export, lists, moderation, serve, verify
from durak_online.web.commands.local_node import with_node


def _show_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"durak {version('durak-online')}")
        raise typer.Exit


def _options(
    _: Annotated[bool, typer.Option("--version", help="Show the version.", callback=_show_version)] = False,
) -> None:
    """Durak Online."""


def command_line() -> typer.Typer:
    app = typer.Typer(callback=_options, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    for command in (
        serve.serve,
        serve.schema,
        lists.users,
        lists.user,
        lists.tables,
        lists.reports,
        lists.actions,
        moderation.mute,
        moderation.unmute,
        moderation.ban,
        moderation.unban,
        moderation.erase,
        moderation.promote,
        moderation.demote,
        moderation.rename_tournament,
        moderation.cancel_tournament,
        moderation.rename_table,
        moderation.close_table,
        moderation.remove_messages,
        moderation.resolve_report,
        export.export,
        backup.backup,
        backup.copy,
        verify.verify,
        arena.arena,
    ):
        app.command()(with_node(command) if iscoroutinefunction(command) else command)
    return app


def main() -> None:
    # A letter that the output's encoding lacks is written as an escape, as it is on standard error.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    command_line()(prog_name="durak")


if __name__ == "__main__":
    main()
