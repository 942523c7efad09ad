"""Hosting Tale Weavers."""
