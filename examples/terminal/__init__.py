"""Xylotar in the terminal, for any mix of people and bots: `python -m examples.terminal`."""
