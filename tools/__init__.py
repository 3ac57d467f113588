"""Programs that are run by hand, from the top of the repository."""
