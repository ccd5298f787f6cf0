"""A headless Chromium, for the report's page."""

import shutil

from selenium.webdriver.chrome.options import Options
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.chrome.webdriver import WebDriver


def start_browser() -> WebDriver:
    """The system's own. With both programs named, Selenium fetches nothing."""
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not program or not driver:
        raise FileNotFoundError("chromium and chromium-driver are needed; tests/run installs them")
    options = Options()
    options.binary_location = program
    # Its sandbox does not start for root, and a page that loads nothing needs no network.
    for flag in ["--headless", "--no-sandbox", "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND"]:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return WebDriver(options, Service(driver))


def set_screen(browser: WebDriver, width: int, height: int) -> None:
    """In CSS pixels. A narrow one is a phone's."""
    metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 500}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
