"""The strings of the source, and which of them are keys or English. Run it on files to list the English."""

import ast
import re
import sys
from pathlib import Path

import voice_referee

PACKAGE = Path(voice_referee.__file__).parent
KEY = re.compile(r"[a-z-]+(\.[a-z0-9_-]+){1,2}")
# Two words in a row, or a word as it stands on a label or in a short sentence.
ENGLISH = re.compile(
    r"(?<![\w\-./:=<#$%{])[A-Za-z][a-z']+[,.:]? [a-z][a-z']*\b(?![\-=(:]\S)"
    r"|^\W*[A-Z][a-z']+\W*$|^\W*[A-Z][a-z']* [A-Za-z]|(^| )[a-z]{2,}[.?!]$|^ [a-z]{2,}\b|^[a-z]{2,} $"
)
NOT_FOR_PLAYERS = "not a message"
"""A comment that exempts its line: the name of a class, a header or a style, say."""
JS_TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|"((?:[^"\\\n]|\\.)*)"|`((?:[^`\\$]|\\.|\$\{(?:[^{}]|\{[^{}]*\})*\}|\$)*)`""",
    re.DOTALL,
)
JS_HOLE = re.compile(r"\$\{((?:[^{}]|\{[^{}]*\})*)\}")


def sources():
    return sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.js")])


def strings(path):
    """Each string, or fixed part of a template, with the number of its line."""
    source = path.read_text(encoding="utf-8")
    return list(_in_python(source) if path.suffix == ".py" else _in_javascript(source))


def english(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return [
        f"{path}:{line}: {text!r}"
        for line, text in strings(path)
        if ENGLISH.search(text) and NOT_FOR_PLAYERS not in lines[line - 1]
    ]


def _in_python(source):
    tree = ast.parse(source)
    unseen = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            unseen.add(node.value)
        for part in (getattr(node, "annotation", None), getattr(node, "returns", None)):
            unseen.update(ast.walk(part) if part else ())
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in unseen:
            yield node.lineno, node.value


def _in_javascript(source, first_line=1):
    for token in JS_TOKEN.finditer(source):
        line = first_line + source.count("\n", 0, token.start())
        if token[1]:
            yield line, token[1]
        elif token[2]:
            parts = JS_HOLE.split(token[2])
            yield from ((line, part) for part in parts[::2])
            for code in parts[1::2]:
                yield from _in_javascript(code, line)


if __name__ == "__main__":
    print("\n".join(found for name in sys.argv[1:] for found in english(Path(name))))
