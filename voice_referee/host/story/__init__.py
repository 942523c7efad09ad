"""What becomes of the words of a story: judged, captioned, and kept."""
