"""The `durak` command."""


def main() -> None:
    # Imported here, because the bots' worker processes import this module and need none of it.
    import typer

    from durak_online.web.commands import arena, backup, moderation, serve, verify

    app = typer.Typer(help="Durak Online.", add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    for command in (
        serve.serve,
        serve.schema,
        moderation.users,
        moderation.mute,
        moderation.unmute,
        moderation.ban,
        moderation.unban,
        moderation.erase,
        backup.backup,
        verify.verify,
        arena.arena,
    ):
        app.command()(command)
    app(prog_name="durak")


if __name__ == "__main__":
    main()
