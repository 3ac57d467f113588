"""What the terminal game and the companion share: the screen, the advice, options and files."""
