"""What our HTML pages share: the templates in templates/web, the kit's typeface, and pictures that travel inside."""

import re
from base64 import b64encode
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from isleside.generator.theme import Theme
from isleside.generator.words import TEMPLATES

_MEDIA_TYPES = {b"\x89PNG": "image/png", b"\xff\xd8": "image/jpeg", b"\0\1\0\0": "font/ttf"}


def render(template: str, **data: Any) -> str:
    """Fills a template such as "preview.html.j2". Every value is escaped. `theme` gives the terrains their colours."""
    return _environment().get_template(template).render({"theme": Theme()} | data)


def data_uri(data: bytes) -> str:
    """A PNG, JPEG or TrueType file as an address, so that a page needs no other file."""
    return f"data:{media_type(data)};base64,{b64encode(data).decode()}"


def media_type(data: bytes) -> str:
    return next(kind for start, kind in _MEDIA_TYPES.items() if data.startswith(start))


def _prose(message: str) -> Markup:
    """One of our messages, with what stands between backticks set as code."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(message))))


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
    environment.filters.update(data_uri=data_uri, prose=_prose)
    return environment
