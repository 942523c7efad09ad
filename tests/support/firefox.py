"""Stock Firefox, driven by Mozilla's Marionette.

Playwright can start it over WebDriver BiDi, but opens no page in it: Firefox ESR 153 lacks the command
`emulation.setMediaFeaturesOverride`, which Playwright 1.66 sends for every new context.
"""

import os
import shutil
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from unittest.mock import patch

from marionette_driver import errors
from marionette_driver.marionette import Marionette

from tests.support.browser import PATIENCE_MS

OFFLINE = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.region.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "toolkit.telemetry.enabled": False,
    # A release ignores some of the above, and gains new services. Without names and proxies they find no one.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}
PREFERENCES = {
    **OFFLINE,
    "media.navigator.permission.disabled": True,
    "media.navigator.streams.fake": True,
    "privacy.userContext.enabled": True,
    "ui.prefersReducedMotion": 1,
}

# The scripts in capitals run in Firefox's own window, not in a page.
COLLECT_ERRORS = """
window.pageErrors = [];
Services.console.registerListener((message) => {
    if (!(message instanceof Ci.nsIScriptError)) return;
    const isError = !(message.flags & (message.warningFlag | message.infoFlag));
    if (message.category.startsWith("CSP") || (isError && /^(https?|blob):/.test(message.sourceName)))
        window.pageErrors.push(message.message);
});
"""
# A container has storage of its own, as another device would. A window cannot be as narrow as a phone,
# so the size goes on the page's frame.
OPEN_IN_CONTAINER = """
const [userContextId, { width, height }] = arguments;
const blank = gBrowser.selectedTab;
gBrowser.selectedTab = gBrowser.addTrustedTab("about:blank", { userContextId });
gBrowser.removeTab(blank);
gBrowser.selectedBrowser.style.cssText =
    `min-width: ${width}px; max-width: ${width}px; min-height: ${height}px; max-height: ${height}px`;
"""
BROWSER_BARS_PX = 200
# The pages ignore a tap that comes sooner than this after another, or after a new question.
DOUBLE_TAP_SECONDS = 0.4


def firefox_path():
    installed = [
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        Path(os.environ.get("PROGRAMFILES", "C:/Program Files"), "Mozilla Firefox", "firefox.exe"),
    ]
    path = next(filter(None, map(shutil.which, ["firefox-esr", "firefox", *map(str, installed)])), None)
    assert path, "These tests need Firefox. script/test.py installs it on Linux; elsewhere, please do so."
    return path


@contextmanager
def firefox(folder, env=()):
    """Keeps its profile and its log in `folder`.

    An `AudioContext` stays suspended unless Firefox finds a speaker. A `VirtualMic`'s `env` gives it one.
    """
    with patch.dict(os.environ, env):  # Marionette takes no environment but this process's.
        driver = Marionette(
            app="fxdesktop",
            bin=firefox_path(),
            port=0,
            headless=True,
            prefs=PREFERENCES,
            workspace=str(folder),
            gecko_log=str(folder / "firefox.log"),
        )
    try:
        driver.start_session({"acceptInsecureCerts": True})
        yield Firefox(driver)
    finally:
        driver.cleanup()
        # Kept alive by a traceback, its profile would clean up again while Python exits, and print errors.
        driver.instance = None


class Firefox:
    def __init__(self, driver):
        self.driver = driver
        self._first_window = driver.current_window_handle
        self._containers = count(1)
        self._in_browser(self._first_window, COLLECT_ERRORS)

    def open(self, url, viewport, *, touch=False):
        """A page in a window of its own, so that all pages are in view at once."""
        driver = self.driver
        driver.switch_to_window(self._first_window)
        window = driver.open(type="window")["handle"]
        driver.switch_to_window(window)
        driver.set_window_rect(width=viewport["width"], height=viewport["height"] + BROWSER_BARS_PX)
        before = set(driver.window_handles)
        self._in_browser(window, OPEN_IN_CONTAINER, next(self._containers), viewport)
        (handle,) = set(driver.window_handles) - before
        page = Page(driver, handle, touch)
        page.driver.navigate(url)
        return page

    def close_pages(self):
        """Fails if one of them had an error."""
        found = self.take_errors()
        for handle in set(self.driver.window_handles) - {self._first_window}:
            self.driver.switch_to_window(handle, focus=False)
            self.driver.close()
        self.take_errors()  # of connections that the closing has cut
        assert found == [], "\n".join(found)

    def take_errors(self):
        """Uncaught errors and Content Security Policy reports of all pages, since the last call."""
        return self._in_browser(self._first_window, "return window.pageErrors.splice(0)")

    def _in_browser(self, window, script, *arguments):
        self.driver.switch_to_window(window, focus=False)
        with self.driver.using_context("chrome"):
            return self.driver.execute_script(script, arguments, sandbox="system")


class Page:
    """Each method waits for its element: the first visible one that matches `selector` and has `text`."""

    def __init__(self, driver, handle, touch):
        self._driver, self._handle, self._touch = driver, handle, touch

    @property
    def driver(self):
        """Marionette, turned to this page."""
        if self._driver.window != self._handle:
            self._driver.switch_to_window(self._handle)
        return self._driver

    def evaluate(self, body, *arguments):
        """Runs the body of an async function in the page. `import()` would load a second copy of a module."""
        script = f"return (async () => {{ {body} }})()"
        return self.driver.execute_script(script, arguments, sandbox=None)

    def see(self, selector, text=""):
        return self._retry(selector, text, lambda: self._find(selector, text)[0])

    def count(self, selector, number):
        """Waits until exactly so many are visible."""

        def check():
            found = len(self._find(selector, ""))
            assert found == number, f"found {found}, not {number}"

        self._retry(selector, "", check)

    def tap(self, selector, text=""):
        self.see(selector, text)
        time.sleep(DOUBLE_TAP_SECONDS)
        self._retry(selector, text, lambda: self._press(self._find(selector, text)[0]))

    def act(self, name):
        self.tap(f"[data-action={name}]")

    def type(self, selector, keys):
        self.see(selector).send_keys(keys)

    def screenshot(self, path):
        Path(path).write_bytes(self.driver.screenshot(format="binary", full=False))

    def _find(self, selector, text):
        found = self.evaluate(
            """const [selector, text] = arguments;
            const shown = (it) => (it.closest("select") ?? it).checkVisibility({ visibilityProperty: true });
            return [...document.querySelectorAll(selector)].filter(
                (it) => shown(it) && it.textContent.includes(text));""",
            selector,
            text,
        )
        return found or []  # A page that is being left gives nothing.

    def _press(self, element):
        assert element.is_enabled(), "it is disabled"
        if not self._touch:
            element.click()
            return
        self.evaluate("arguments[0].scrollIntoView({ block: 'nearest' })", element)
        finger = self.driver.actions.sequence("pointer", "finger", {"pointerType": "touch"})
        finger.pointer_move(0, 0, origin=element).pointer_down().pointer_up().perform()

    def _retry(self, selector, text, attempt):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while True:
            try:
                return attempt()
            except (AssertionError, IndexError, errors.StaleElementException) as error:
                if time.monotonic() > deadline:
                    shown = self.evaluate("return document.body.innerText")
                    raise AssertionError(f"Waited for {selector} {text!r} on this page:\n{shown}") from error
            time.sleep(0.05)
