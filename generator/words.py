"""The kit's wording, by language."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

import isleside.templates

LANGUAGES = ("en", "ja")
TEMPLATES = Path(isleside.templates.__file__).parent


@cache
def load_words(lang: str, part: str) -> Mapping[str, Any]:
    """What templates/<lang>/<part>.yaml holds."""
    text = (TEMPLATES / lang / f"{part}.yaml").read_text(encoding="utf-8")
    words: dict[str, Any] = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return words
