"""Looking ahead: simulations, hints and reviews."""
