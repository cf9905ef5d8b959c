"""Matches and leagues, for a site that runs its own events."""
