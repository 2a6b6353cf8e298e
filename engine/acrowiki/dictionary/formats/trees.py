"""JSON, JSON Lines and YAML as one kind of tree, in which every value is text and knows its place."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from acrowiki.errors import AcrowikiError
from acrowiki.io.files import parse_json
from acrowiki.monitor import Monitor

_SURROGATE = re.compile("[\ud800-\udfff]")
_YAML_FIELD = re.compile(r"(\s*(?:- +)?[^\s:#][^:]*: +)(\S.*?)\s*")
_MOST_QUOTED = 20
"""Each YAML value that needs quotes costs another reading of the file."""
_DEEPEST = 40
_LARGEST_ALIAS = 100
"""In nodes. Aliases of aliases could otherwise multiply without end."""


@dataclass(slots=True, eq=False)
class Node:
    """A text, a list or a map. With nothing in it, it is a value that could not be read."""

    place: str
    text: str | None = None
    items: list["Node"] = field(default_factory=list)
    fields: list[tuple[str, "Node"]] = field(default_factory=list)
    """As pairs, so that a repeated key loses nothing."""
    literal: str = ""
    """A value of JSON that is no text, such as a number."""

    @property
    def is_flat(self) -> bool:
        """Whether it is a text, or a list of them."""
        return not self.fields and all(item.text is not None for item in self.items)

    @property
    def texts(self) -> list[str]:
        return [node.text for node in self.items or [self] if node.text]


def json_tree(text: str, path: Path, monitor: Monitor) -> Node:
    """Read JSON or JSON Lines. A broken line of the latter becomes an empty node."""
    first, _, rest = text.strip().partition("\n")
    if not (first.rstrip().endswith(("}", "]")) and rest.lstrip().startswith(("{", "["))):
        try:
            return _json_value(text, path, monitor)
        except AcrowikiError:
            if path.suffix.lower() not in (".jsonl", ".ndjson"):
                raise
    records = []
    for number, line in enumerate(text.split("\n"), 1):
        place = f"{path}, line {number}"
        if line.strip():
            try:
                records.append(_placed(_json_value(line, path, Monitor()), place))
            except AcrowikiError:
                records.append(Node(place))
    return Node(str(path), items=records)


def _json_value(text: str, path: Path, monitor: Monitor) -> Node:
    """JSON is YAML too, whose slower parser takes over where a comma stands before a closing bracket."""
    try:
        return _node(json.loads(text, object_pairs_hook=tuple), str(path))
    except (RecursionError, ValueError) as error:
        position = getattr(error, "pos", 0)
    comma = text.rfind(",", 0, position + 1)
    if comma < 0 or not text[comma + 1 :].lstrip().startswith(("]", "}")):
        parse_json(text, path)  # for its message
    try:
        tree = _compose(text, path, _json_text)
    except yaml.YAMLError as error:
        raise _invalid("JSON", error, text, path) from None
    line = text.count("\n", 0, comma) + 1
    monitor.warning(f"{path}, line {line}: a comma before a closing bracket is ignored, as are any others.")
    return tree


def _node(value: Any, place: str, depth: int = 0) -> Node:
    """JSON gives no line, so a place is a key or an item's number."""
    if depth > _DEEPEST:
        raise AcrowikiError(f"{place}: nested too deeply for a dictionary. Check that it is the right file.")
    if isinstance(value, tuple):
        fields = [(_whole(key, place), _node(child, f"{place}, key {key!r}", depth + 1)) for key, child in value]
        return Node(place, fields=fields)
    if isinstance(value, list):
        return Node(place, items=[_node(child, f"{place}, item {n}", depth + 1) for n, child in enumerate(value, 1)])
    if isinstance(value, str):
        return Node(place, _whole(value, place))
    return Node(place, "", literal=str(value))


def _whole(text: str, place: str) -> str:
    if not text.isascii() and _SURROGATE.search(text):
        raise AcrowikiError(f"{place}: half of a Unicode character. Type it again.")
    return text


def _placed(node: Node, place: str) -> Node:
    node.place = place
    for child in node.items or [child for _, child in node.fields]:
        _placed(child, place)
    return node


def yaml_tree(text: str, path: Path, monitor: Monitor) -> Node:
    """Read YAML. A value that it refuses, as in `meaning: Ports: North`, is read as if it stood in quotes."""
    lines = text.split("\n")
    quoted: list[int] = []
    while True:
        try:
            tree = _compose("\n".join(lines), path, _yaml_text)
            break
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            found = mark and mark.line < len(lines) and _YAML_FIELD.fullmatch(lines[mark.line])
            if not mark or not found or mark.column < len(found[1]) or len(quoted) == _MOST_QUOTED:
                raise _invalid("YAML", error, text, path) from None
            lines[mark.line] = found[1] + json.dumps(found[2], ensure_ascii=False)
            quoted.append(mark.line + 1)
    if quoted:
        numbers = ", ".join(map(str, quoted))
        monitor.warning(f"{path}, line {numbers}: not valid YAML, and read as if the value stood in quotes.")
    return tree


def _invalid(language: str, error: Any, text: str, path: Path) -> AcrowikiError:
    if isinstance(error, yaml.reader.ReaderError):
        line = text.partition(chr(error.character))[0].count("\n") + 1
        return AcrowikiError(f"{path}, line {line}: not valid {language} ({error.reason}). Correct it.")
    cause = error.problem
    if error.context_mark:
        cause += f", {error.context} that starts on line {error.context_mark.line + 1}"
    return AcrowikiError(f"{path}, line {error.problem_mark.line + 1}: not valid {language} ({cause}). Correct it.")


def _yaml_text(scalar: Any) -> str:
    is_null = not scalar.style and scalar.value in ("~", "null")
    return "" if is_null else " ".join(scalar.value.split())


def _json_text(scalar: Any) -> str:
    if scalar.style == '"':
        return str(scalar.value)
    if scalar.style or not re.fullmatch(r"true|false|null|-?\d[\d.eE+-]*", scalar.value):
        raise yaml.MarkedYAMLError(problem="expected a text in double quotes", problem_mark=scalar.start_mark)
    return ""


def _compose(text: str, path: Path, text_of: Callable[[Any], str]) -> Node:
    """Build the tree from the parser's events, so that `NO` and `ON` stay text and no tag is acted on."""
    open_nodes = [Node(str(path))]
    anchors: dict[str | None, Node] = {}
    for event in yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
        line = event.start_mark.line + 1 if event.start_mark else 1
        node = Node(f"{path}, line {line}")
        if isinstance(event, yaml.CollectionEndEvent):
            node = open_nodes.pop()
            if isinstance(event, yaml.MappingEndEvent):
                node.fields = _fields(node.items)
                node.items = []
        elif isinstance(event, yaml.AliasEvent):
            target = anchors.get(event.anchor, node)
            is_closed = all(target is not parent for parent in open_nodes)
            open_nodes[-1].items.append(target if is_closed and _is_small(target) else node)
        elif isinstance(event, yaml.NodeEvent):
            open_nodes[-1].items.append(node)
            anchors[event.anchor] = node
            if isinstance(event, yaml.ScalarEvent):
                node.text = text_of(event)
                node.literal = "" if node.text else event.value
            else:
                open_nodes.append(node)
            if len(open_nodes) > _DEEPEST:
                raise AcrowikiError(f"{node.place}: nested too deeply for a dictionary. Check the file.")
    documents = [node for node in open_nodes[0].items if node.text != ""]
    return documents[0] if len(documents) == 1 else Node(str(path), items=documents)


def _fields(items: list[Node]) -> list[tuple[str, Node]]:
    """Pair keys with values. YAML's key `<<` brings in another map's fields, where this one lacks them."""
    pairs = [(key.text or "", value) for key, value in zip(items[::2], items[1::2], strict=True)]
    own = dict(pairs)
    if "<<" not in own or not own["<<"].fields:
        return pairs
    return [pair for pair in own["<<"].fields if pair[0] not in own] + [pair for pair in pairs if pair[0] != "<<"]


def _is_small(node: Node) -> bool:
    nodes = [node]
    for each in nodes:
        nodes += each.items or [child for _, child in each.fields]
        if len(nodes) > _LARGEST_ALIAS:
            return False
    return True
