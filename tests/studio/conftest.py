import contextlib
import os
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright
from support import NEUROFRAG

expect.set_options(timeout=120_000)  # the first session compiles
WITHOUT_WEBGL = """{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind === "webgl2" ? null : getContext.call(this, kind, options);
  };
}"""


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


@pytest.fixture(scope="module")  # not longer, since Playwright holds this thread's event loop
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--enable-unsafe-swiftshader"])


@pytest.fixture
def open_page(browser):
    """Each page has a browser context of its own. An error on its console, or a request elsewhere, fails the test."""
    faults = []
    with contextlib.ExitStack() as pages:

        def open_at(address, draws=True):
            page = browser.new_page(viewport={"width": 1000, "height": 600}, device_scale_factor=0.25)  # quick to draw
            pages.enter_context(page)
            if not draws:  # which halves the work, where a test is only about the panels
                page.add_init_script(WITHOUT_WEBGL)
            page.set_default_timeout(120_000)
            page.on("console", lambda message: is_fault(message) and faults.append(message.text))
            page.on("pageerror", lambda error: faults.append(error.stack))
            page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
            page.goto(address)
            expect(page.locator("#title")).not_to_be_empty()
            return page

        yield open_at
    assert faults == []
