"""The page of `ambit replay --html`, in Chromium. The commands here are only text."""
import json
import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

import transcripts

MARKUP = "echo '</script><!--<img src=x onerror=\"document.title=1\">$SCRIPT$'"


@pytest.fixture
def browser(scratch):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in [
        "headless",
        "disable-gpu",
        "disable-background-networking",
        "disable-component-update",
        "host-resolver-rules=MAP * ~NOTFOUND",
        f"user-data-dir={scratch.root}/profile",
        *["no-sandbox"] * (os.geteuid() == 0),
    ]:
        options.add_argument(f"--{flag}")
    driver = webdriver.Chrome(service=Service(shutil.which("chromedriver"), env=scratch.env), options=options)
    yield driver
    driver.quit()


def test_the_page_shows_commands_as_text_and_finds_them(scratch, browser):
    calls = [MARKUP, "npm publish", "git push", *(f"frob check {number}.c" for number in range(120))]
    transcripts.install("claude", calls, scratch.home, scratch.project)
    draft = scratch.write("draft/policy.yaml", "rules: [{pattern: git push, op: allow}]").parent
    page = scratch.home / "page.html"
    run = scratch.ambit("replay", "--json", "--suggest", "--against", draft, "--html", page)
    browser.get(page.as_uri())

    def find(selector):
        return browser.find_element(By.CSS_SELECTOR, selector)

    def texts(selector):
        return [node.text for node in browser.find_elements(By.CSS_SELECTOR, selector)]

    assert texts(".card strong") == [str(count) for count in json.loads(run.stdout)["verdicts"].values()]
    assert "frob check *" in find("#suggestions").text
    assert texts("#rows code") == ["git push"] and texts("#rows .verdict") == ["ask", "→ allow"]

    Select(find("#show")).select_by_value("risky")
    assert texts("#rows code") == ["npm publish"]
    find(".card.unknown").click()
    find("#next").click()
    find("#next").click()
    assert (find("#found").text, find("#page").text, len(texts("#rows tr"))) == (
        "120 calls in 120 rows",
        "Page 3 of 3",
        20,
    )

    Select(find("#show")).select_by_value("")
    find("#search").send_keys("ONERROR echo")
    assert texts("#rows code") == [MARKUP]
    assert (browser.title, texts("img"), browser.get_log("browser")) == ("Ambit replay", [], [])

    colours = set()
    for scheme in "light", "dark":
        browser.execute_cdp_cmd(
            "Emulation.setEmulatedMedia", {"features": [{"name": "prefers-color-scheme", "value": scheme}]}
        )
        colours.add(find("body").value_of_css_property("background-color"))
    assert len(colours) == 2
