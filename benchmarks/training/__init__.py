"""Fits the strong bot's network and weights to games that it plays against itself."""
