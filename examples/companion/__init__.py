"""A companion for a game of Xylotar with real cards: `python -m examples.companion`."""
