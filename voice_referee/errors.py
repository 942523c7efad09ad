"""The errors that reach users."""


class RefereeError(Exception):
    """Bad input or a missing resource. The message is one line that names the cause."""


class NoConnection(RefereeError):
    """A download that may well work if it is tried again later."""
