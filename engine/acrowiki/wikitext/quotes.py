"""Bold and italics. MediaWiki reads them a line at a time, and sometimes leaves an apostrophe."""

import re

_RUN = re.compile(r"(''+)")


def remove_quotes(text: str) -> str:
    parts, done = [], 0
    while (bold := text.find("'''", done)) >= 0:
        start, end = text.rfind("\n", done, bold) + 1, text.find("\n", bold) % (len(text) + 1)
        parts += [text[done:start].replace("''", ""), _remove_from_line(text[start:end])]
        done = end
    return "".join([*parts, text[done:].replace("''", "")])


def _remove_from_line(line: str) -> str:
    parts = _RUN.split(line)
    bold, italics = [], 0
    for index in range(1, len(parts), 2):
        length = len(parts[index])
        spare = 1 if length == 4 else max(length - 5, 0)
        parts[index - 1] += "'" * spare
        parts[index] = ""
        italics += length - spare != 3
        if length != 2:
            bold.append((index, length - spare))
    if len(bold) % 2 and italics % 2:
        # One run of three is then an apostrophe and italics, as in l'''Iliade''.
        runs = [index for index, length in bold if length == 3]
        if runs:
            parts[min(runs, key=lambda index: _preference(parts[index - 1]))] = "'"
    return "".join(parts)


def _preference(before: str) -> int:
    """After a word of one letter, else after a longer word, else after a space."""
    if before[-1:] == " ":
        return 2
    return 0 if before[-2:-1] == " " else 1
