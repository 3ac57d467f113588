"""What the search found, in words: a hint, and the verdict on a past decision."""
