"""Wording that all commands and formats share."""

HIDDEN_KEYS = "Key values are hidden. To show them, add --vars '{tieout_show_keys: true}'."


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def printable(text: str) -> str:
    """One line, in which control characters from SQL or data are spelled out."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
