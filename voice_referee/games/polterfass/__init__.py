"""The rules of Polterfass."""
