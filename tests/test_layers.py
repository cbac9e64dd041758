"""Data flows one way, and these are the lines that keep it so."""

import ast
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FOLDERS = ("isleside", "engine", "generator", "templates", "card_defs")
INPUT_AND_OUTPUT = ("click", "rich", "reportlab", "yaml", "jinja2", "PIL", "openpyxl", "pathlib", "io", "sys")


def sources(folder):
    return [path for path in (ROOT / folder).rglob("*.py") if path.resolve().is_relative_to(ROOT.resolve() / folder)]


def nodes(folder, kind):
    return [
        (path.name, node)
        for path in sources(folder)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, kind)
    ]


def imports(folder):
    found = {(file, alias.name) for file, node in nodes(folder, ast.Import) for alias in node.names}
    return found | {(file, node.module) for file, node in nodes(folder, ast.ImportFrom)}


def test_the_engine_stands_alone():
    found = imports("engine")
    assert ("table.py", "isleside.errors") in found
    for file, module in found:
        assert module.split(".")[0] not in INPUT_AND_OUTPUT, file
        assert not module.startswith("isleside") or module.startswith(("isleside.engine", "isleside.errors")), file


@pytest.mark.parametrize(
    ("folder", "banned"), [("engine", {"open", "print"}), ("generator", {"print"}), ("isleside", {"print"})]
)
def test_files_and_the_terminal_are_reached_only_through_their_own_modules(folder, banned):
    assert [file for file, call in nodes(folder, ast.Call) if getattr(call.func, "id", None) in banned] == []


def test_the_generator_knows_no_command_and_no_bitboard():
    banned = ("click", "isleside.cli", "isleside.engine.position")
    assert [(file, module) for file, module in imports("generator") if module.startswith(banned)] == []


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {".".join(path.parent.relative_to(ROOT).parts) for folder in FOLDERS for path in sources(folder)}
    assert {
        "isleside" if name == "isleside" else f"isleside.{name.removeprefix('isleside.')}" for name in found
    } == set(listed)
