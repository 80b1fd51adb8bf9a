"""Train a NERO team flat out in the studio, with a browser attached, and watch the memory of both. Needs Chromium.

python tools/soak.py [--minutes 30] [--samples 10]
"""

import argparse
import shutil
import subprocess
import sys
import tempfile

import psutil
from playwright.sync_api import Page, sync_playwright

STUDIO = [sys.executable, "-m", "neurofrag", "studio", "--port", "0", "--no-browser", "--seed", "1", "--folder"]
MB = 1 << 20


def start_training(page: Page) -> None:
    page.set_default_timeout(300_000)
    page.get_by_role("tab", name="Train").click()
    page.get_by_role("button", name="New team").click()
    for label in ("Add a rover", "Add a turret"):
        page.get_by_label(label).click()
    for label in ("Hit target", "Approach enemy"):
        page.get_by_label(label).press("End")
    page.get_by_label("Inspect").select_option(label="agent 3")
    page.get_by_label("Speed").select_option(label="Flat out")


def watch(page: Page, server: psutil.Process, minutes: float, samples: int) -> None:
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")
    for sample in range(1, samples + 1):
        page.wait_for_timeout(60_000 * minutes / samples)
        tools.send("HeapProfiler.collectGarbage")
        metrics = {each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]}
        browser = [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]
        print(
            f"{minutes * sample / samples:4.1f} min: server {server.memory_info().rss / MB:.0f} MB, "
            f"browser {sum(each.memory_full_info().pss for each in browser) / MB:.0f} MB, "
            f"page {metrics['JSHeapUsedSize'] / MB:.1f} MB in {metrics['Nodes']:.0f} nodes; "
            f"{page.locator('#clock').inner_text()}; {page.locator('#status').inner_text()}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--samples", type=int, default=10)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen([*STUDIO, folder], stdout=subprocess.PIPE, text=True) as studio,
        sync_playwright() as playwright,
    ):
        try:
            program = shutil.which("chromium") or shutil.which("chromium-browser")
            browser = playwright.chromium.launch(executable_path=program, args=["--enable-unsafe-swiftshader"])
            page = browser.new_page(viewport={"width": 1000, "height": 600})
            page.goto(studio.stdout.readline().strip())
            start_training(page)
            watch(page, psutil.Process(studio.pid), options.minutes, options.samples)
        finally:
            studio.kill()


if __name__ == "__main__":
    main()
