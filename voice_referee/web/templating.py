"""The HTML that the server writes, from `templates/`."""

from pathlib import Path

from babel import Locale
from jinja2 import Environment, PackageLoader, StrictUndefined

from voice_referee.language.folders import locale

STATIC = Path(__file__).with_name("static")

_TEMPLATES = Environment(
    loader=PackageLoader("voice_referee.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def filled(template: str, /, **values: object) -> str:
    """Every value is escaped."""
    return _TEMPLATES.get_template(template).render(language=Locale.parse(locale()).language, **values)
