class CannotRun(Exception):
    """The review as a whole cannot go ahead. The message is for the user."""


class CannotAnalyse(Exception):
    """One model or premise gets no verdict, and the rest go on. The message is the reason."""
