"""What any library needs: argument checks, errors, immutable values and optional extras."""
