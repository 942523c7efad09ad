"""The table screen and the phones."""
