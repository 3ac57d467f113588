"""Trains the weights of `policy_bot` by self-play: `python -m tools.training`."""
