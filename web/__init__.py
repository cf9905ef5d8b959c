"""The one place that wires it all: the app, its settings and the `durak` command."""
