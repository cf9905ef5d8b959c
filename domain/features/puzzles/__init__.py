"""Endgames with open hands, in which one first move forces the win."""
