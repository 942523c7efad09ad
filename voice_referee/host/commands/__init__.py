"""What is on offer, and how a command is checked and obeyed."""
