class CannotRun(Exception):
    """The command as a whole cannot go ahead, and exits with 2. The message is for the user."""


class CannotAnalyse(Exception):
    """One model or check gets no result, and the rest go on. The message is the reason, and quotes no data."""
