"""Sound in and out: every source becomes one stream of 16 kHz frames."""
