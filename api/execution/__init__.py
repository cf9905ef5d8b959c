"""Checks a request against the limits, and runs it."""
