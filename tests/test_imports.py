import ast
from collections import Counter
from pathlib import Path

from importlinter.cli import lint_imports

PYPROJECT = Path(__file__).parent.parent / "pyproject.toml"


def test_imports_flow_one_way():
    assert lint_imports(config_filename=str(PYPROJECT), no_cache=True) == 0


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_bytes()) for path in (PYPROJECT.parent / "voice_referee").rglob("*.py"))
    names = Counter(node.name for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
