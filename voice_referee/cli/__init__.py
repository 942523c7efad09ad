"""The voice-referee command."""
