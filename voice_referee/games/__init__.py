"""One folder a game. `host/registry.py` finds them, and docs/architecture.md says what each holds."""
