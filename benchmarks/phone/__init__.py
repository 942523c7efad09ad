"""The storyteller's phone as a microphone, in simulated dining rooms and on a simulated network."""
