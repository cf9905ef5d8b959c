"""Feeds and presence."""
