"""How a language model is asked for an acronym's meaning. It is asked so in training too."""


def question(acronym: str) -> str:
    """Give the words that follow the text."""
    return f"\nHere, {acronym} stands for"


def answer(long_form: str) -> str:
    """Give the words whose likelihood after the question is a candidate's score."""
    return f" {as_written(long_form)}."


def as_written(long_form: str) -> str:
    """Tidy a long form's spaces. A dictionary made of tokens has them around each hyphen."""
    return " ".join(long_form.split()).replace(" - ", "-")
