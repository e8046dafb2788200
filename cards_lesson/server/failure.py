"""The one exception that the command line shows as a plain message."""


class Failure(Exception):
    """Something the user can put right. Its text says what happened and what to do."""
