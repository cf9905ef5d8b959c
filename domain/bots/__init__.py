"""Bots. Each decides from a `Sight`, which holds only what a person in its seat would know."""
