"""The one error that reaches users."""


class RefereeError(Exception):
    """Bad input or a missing resource. The message is one line that names the cause."""
