"""Finds puzzles in bots' games."""
