"""A phone as a second microphone, near the storyteller."""
