"""Tournaments: people come and go for a set time, and are dealt a new game soon after each one ends."""
