"""The subcommands of `durak`."""
