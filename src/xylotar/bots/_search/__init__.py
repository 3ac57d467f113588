"""Looking ahead: simulations, solved endings, hints and reviews."""
