"""Tournaments between bots, and their standings."""
