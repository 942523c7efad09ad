"""Words to reveals, fouls and doubts."""
