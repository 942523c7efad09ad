"""The one place that joins a source of sound, an engine, a host and the voice."""
