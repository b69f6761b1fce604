"""Parses YAML text, and finds the line that a value came from."""

import re
from typing import Any, TypeVar

import yaml

from content.reading import FileError, Where
from content.shaping import Misfit, shaped, type_info
from content.spelling import faction_id

T = TypeVar("T")

MAX_DEPTH = 20
Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def parsed(name: str, text: str, shape: type[T]) -> tuple[yaml.Node, T]:
    text = text.replace("\u00a0", " ")  # word processors and web pages leave no-break spaces
    if stray := yaml.reader.Reader.NON_PRINTABLE.search(text):
        before = re.split("\r\n?|\n", text[: stray.start()])
        raise FileError(name, len(before), f"has the control character U+{ord(stray[0]):04X}")
    try:
        _refuse_aliases_and_depth(name, text)
        root = Loader(text).get_single_node()
        if root is None:
            raise FileError(name, None, "is empty")
        return root, shaped(root, type_info(shape))
    except Misfit as misfit:
        raise FileError(name, _line(misfit.node), str(misfit)) from misfit
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        written = "".join(text.splitlines()[line - 1 : line]) if line else ""
        cause = "indent with spaces, not tabs" if "\t" in written else error.problem
        cause = "leave out the lines of backticks" if written.startswith("```") else cause
        quoted = re.search(r'"[^"]*\\[^"]*"', written)
        if quoted and re.search("escape|hex", error.problem or ""):
            doubled = re.sub(r"\\\\?", r"\\\\", quoted[0])
            raise FileError(name, line, f"in double quotes a backslash is typed twice: {doubled}") from error
        raise FileError(name, line, f"is not valid YAML: {cause}") from error
    except (yaml.YAMLError, ValueError) as error:
        raise FileError(name, None, f"is not valid YAML: {str(error).splitlines()[0]}") from error


def _refuse_aliases_and_depth(name: str, text: str) -> None:
    depth = 0
    for event in yaml.parse(text, Loader):
        if isinstance(event, yaml.AliasEvent):
            raise FileError(name, _line(event), "aliases (*name) are not allowed")
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise FileError(name, _line(event), "is nested too deeply")


def _line(part: Any) -> int:
    return int(part.start_mark.line) + 1


def line_of(node: yaml.Node, where: Where) -> int:
    line = _line(node)
    for part in where:
        if isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
            node = node.value[part]
            line = _line(node)
        elif isinstance(node, yaml.MappingNode):
            entry = next(
                (entry for entry in node.value if faction_id(str(entry[0].value)) == faction_id(str(part))),
                None,
            )
            if entry is None:
                break
            line, node = _line(entry[0]), entry[1]
    return line
