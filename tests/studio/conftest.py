import contextlib
import os
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright
from support import NEUROFRAG

expect.set_options(timeout=120_000)  # the first session compiles


@pytest.fixture
def start_studio(tmp_path):
    """Gives the address and the process."""
    with contextlib.ExitStack() as stack:

        def start(**environment):
            command = [*NEUROFRAG, "studio", "--port", "0", "--no-browser", "--seed", "1", "--folder", tmp_path]
            process = stack.enter_context(
                subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | environment)
            )
            stack.callback(process.kill)
            return process.stdout.readline().strip(), process

        yield start


def is_fault(message):
    """The browser also logs an upload that is refused, which the page explains."""
    return message.type == "error" and "/api/files" not in message.location["url"]


@pytest.fixture
def open_page(chromium):
    """Each page has a browser context of its own. An error on its console, or a request elsewhere, fails the test."""
    faults = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--enable-unsafe-swiftshader"])

        def open_at(address):
            page = browser.new_page(viewport={"width": 1000, "height": 600}, device_scale_factor=0.25)  # quick to draw
            page.set_default_timeout(120_000)
            page.on("console", lambda message: is_fault(message) and faults.append(message.text))
            page.on("pageerror", lambda error: faults.append(error.stack))
            page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
            page.goto(address)
            expect(page.locator("#title")).not_to_be_empty()
            return page

        yield open_at
        browser.close()
    assert faults == []
