import shutil

import pytest

from ocr_assets_tests.support import needs
from ocr_assets_tests.tools.review.serving import MARKUP, MARKUP_NAME, id_of, served

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=60_000)

pytest_plugins = ["ocr_assets_tests.network"]
pytestmark = [pytest.mark.slow, needs("chromium")]

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with served(tmp_path_factory.mktemp("browser")) as site, playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        yield *site, browser
        browser.close()


@pytest.fixture
def store(running):
    running[0].pipeline().store.change_corrections(lambda rows: rows.clear())
    return running[0]


@pytest.fixture
def page(running, store):
    """Fails the test on a script error, a dialog, or a request to another host."""
    _, address, browser = running
    page, faults = browser.new_page(base_url=address), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.accept()))
    page.on("request", lambda each: each.url.startswith(address) or faults.append(each.url))
    yield page
    page.close()
    assert not faults


def word(page, text):
    return page.locator(f'.word:has(title:text-is("{text}"))').last


def corrections(store):
    return dict(store.sql("select name, value from corrections"))


def test_find_correct_and_undo_by_keyboard_alone(page, store):
    page.goto("/")
    page.keyboard.type("/bakery\n")
    page.wait_for_url("**q=bakery**")
    page.keyboard.type("j\n")
    page.wait_for_url("**/documents/**")
    page.keyboard.type("c")
    page.keyboard.press("Tab")
    expect(page.locator("#value-total")).to_be_focused()
    page.keyboard.type("7,5\n")
    expect(page.locator("#field-total .note")).to_contain_text("Corrected, from 5.50")
    assert corrections(store) == {"total": "7.50"}
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#value-total")).to_have_value("5.50")
    assert corrections(store) == {}


def test_a_field_shows_its_box_and_is_filled_from_the_page(page, store):
    page.goto(f"/documents/{id_of(store, 'receipt.txt')}")
    page.locator("#value-date").click()
    (x0,) = store.sql("select x0 from words where text = '23/03/2024'")[0]
    assert float(page.locator("#outline").get_attribute("x")) == pytest.approx(x0, abs=0.01)
    page.locator("#value-sender").click()
    word(page, "Mill").click()
    word(page, "Leeds").click(modifiers=["Shift"])
    expect(page.locator("#value-sender")).to_have_value("Mill Leeds")
    word(page, "Thank").drag_to(word(page, "your"))
    expect(page.locator("#value-sender")).to_have_value("Thank you for your")
    page.keyboard.press("Enter")
    expect(page.locator("#field-sender")).to_contain_class("done")
    assert corrections(store) == {"sender": "Thank you for your"}


def test_a_wrong_value_stays_in_its_field_with_the_reason(page, store):
    page.goto(f"/documents/{id_of(store, 'receipt.txt')}")
    page.locator("#value-total").fill("much")
    page.keyboard.press("Enter")
    expect(page.locator("#field-total .error")).to_contain_text("not one number")
    expect(page.locator("#value-total")).to_be_focused()
    expect(page.locator("#value-total")).to_have_value("much")


def test_confirm_all_goes_on_to_the_next(page, store):
    page.goto(f"/documents/{id_of(store, 'receipt.txt')}")
    page.keyboard.press("a")
    expect(page.locator("h1", has_text="receipt.txt")).to_have_count(0)
    assert {"label": "receipt", "total": "5.50"}.items() <= corrections(store).items()


def test_a_corrected_class_brings_its_fields_without_a_reload(page, store):
    page.goto(f"/documents/{id_of(store, 'note.txt')}")
    page.keyboard.type("creceipt\n")
    expect(page.locator("#value-total")).to_have_value("12.40")


def test_a_new_class_is_named_by_keyboard_alone(page, store):
    page.goto(f"/documents/{id_of(store, 'note.txt')}")
    page.keyboard.type("c+\nshopping list\n")
    expect(page.locator("#class")).to_contain_class("done")
    assert corrections(store) == {"label": "shopping list"}


def test_pages_turn(page, store):
    page.goto(f"/documents/{id_of(store, 'long.txt')}")
    page.keyboard.press("]")
    expect(page.locator("#sheet")).to_have_attribute("data-number", "2")
    expect(page.locator("#content")).not_to_contain_text("Line 1 of")


def test_markup_is_shown_as_text(page, store):
    page.goto(f"/documents/{id_of(store, MARKUP_NAME)}")
    page.locator("h1").hover()
    expect(page.locator("h1")).to_have_text(MARKUP_NAME)
    expect(page.locator("#content")).to_contain_text(MARKUP)
