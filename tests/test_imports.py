from pathlib import Path

from importlinter.cli import lint_imports

PYPROJECT = Path(__file__).parent.parent / "pyproject.toml"


def test_imports_flow_one_way():
    assert lint_imports(config_filename=str(PYPROJECT), no_cache=True) == 0
