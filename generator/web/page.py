"""What our HTML pages share: the templates in templates/web, the kit's typeface, and pictures that travel inside."""

from base64 import b64encode
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from isleside.generator.theme import Theme
from isleside.generator.words import TEMPLATES

_MEDIA_TYPES = {b"\x89PNG": "image/png", b"\xff\xd8": "image/jpeg", b"\0\1\0\0": "font/ttf"}


def render(template: str, **data: Any) -> str:
    """Fills a template such as "preview.html.j2". Every value is escaped. `theme` gives the terrains their colours."""
    return _environment().get_template(template).render({"theme": Theme()} | data)


def data_uri(data: bytes) -> str:
    """A PNG, JPEG or TrueType file as an address, so that a page needs no other file."""
    media_type = next(kind for start, kind in _MEDIA_TYPES.items() if data.startswith(start))
    return f"data:{media_type};base64,{b64encode(data).decode()}"


@cache
def _font_uri(weight: str) -> str:
    return data_uri((files("fontpkg_alegreya_sans") / "files" / f"AlegreyaSans-{weight}.ttf").read_bytes())


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["font_uri"] = _font_uri
    environment.filters["data_uri"] = data_uri
    return environment
