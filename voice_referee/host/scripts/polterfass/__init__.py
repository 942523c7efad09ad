"""Hosting Polterfass."""
