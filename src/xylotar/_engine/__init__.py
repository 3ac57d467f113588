"""A game in progress: the table, a turn, legality, history, states, views and events."""
