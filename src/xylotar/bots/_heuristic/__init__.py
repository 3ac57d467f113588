"""Rules of thumb: the baseline that the other bots are measured against."""
