"""The one exception that means "your input or surroundings are at fault, not the program"."""


class UserError(ValueError):
    """Bad input. The message names the cause, and the command line prints it without a traceback."""


def suggestion(word: str, choices: list[str]) -> str:
    """A hint to append to a message about an unknown name, or "" when nothing is close."""
    from difflib import get_close_matches

    close = get_close_matches(word.lower(), choices, n=1)
    return f" (did you mean {close[0]!r}?)" if close else ""
