"""Real Chromium for the tests of our pages. Use it with `from tests.browser import page`."""

import os
import shutil
from urllib.parse import urlsplit

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
# So that the browser itself contacts nothing.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)


def find_chromium():
    return next(filter(None, map(shutil.which, NAMES)), None)


@pytest.fixture
def page():
    """A blank page. A script error, or a request to another machine, fails the test."""
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, launch(playwright) as browser:
        tab = browser.new_page(viewport={"width": 1280, "height": 900})
        errors, addresses = [], []
        tab.on("pageerror", lambda error: errors.append(error))
        tab.on("request", lambda request: addresses.append(request.url))
        yield tab
    assert not errors
    assert {urlsplit(address).hostname for address in addresses} <= {None, "127.0.0.1"}
