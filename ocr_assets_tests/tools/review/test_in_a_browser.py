import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store.correcting import correct
from ocr_assets.store.forgetting import forget
from ocr_assets_tests.support import needs
from ocr_assets_tests.tools.review.serving import (
    MARKUP,
    MARKUP_NAME,
    clear_corrections,
    id_of,
    served,
)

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
    clear_corrections(running[0])
    return running[0]


@pytest.fixture(scope="module")
def context(running):
    """It has opened the printed address once."""
    _, address, token, browser = running
    context = browser.new_context(base_url=address, viewport={"width": 1100, "height": 700})
    context.set_default_timeout(60_000)
    with context.new_page() as page:
        page.goto(f"/?token={token}")
    return context


@pytest.fixture
def page(running, context, store):
    """Fails the test on a script error, a dialog, or a request to another host."""
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.accept()))
    page.on("request", lambda sent: sent.url.startswith(running[1]) or faults.append(sent.url))
    yield page
    page.close()
    assert not faults


def visit(page, path):
    """By a bookmark, which lacks the session's path."""
    page.goto(path, wait_until="commit")
    page.wait_for_url("**/session-*/**")


def show(page, store, name):
    visit(page, f"/documents/{id_of(store, name)}")


def word(page, text):
    return page.locator(f'.word:has(title:text-is("{text}"))').last


def corrections(store):
    return dict(store.sql("select name, value from corrections"))


def test_find_correct_and_undo_by_keyboard_alone(page, store):
    visit(page, "/")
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
    show(page, store, "receipt.txt")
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


def test_a_refused_value_stays_with_its_reason_and_leaves_the_focus_alone(page, store):
    show(page, store, "receipt.txt")
    page.locator("#value-total").fill("much")
    page.keyboard.type("\n2024-")
    expect(page.locator("#field-total .error")).to_contain_text("not one number")
    page.keyboard.type("05-06\n")
    expect(page.locator("#field-date")).to_contain_class("done")
    expect(page.locator("#value-total")).to_have_value("much")
    assert corrections(store) == {"date": "2024-05-06"}


def test_escape_drops_an_edit_so_that_confirming_saves_what_was_read(page, store):
    show(page, store, "receipt.txt")
    page.locator("#value-total").fill("99")
    page.keyboard.press("Escape")
    expect(page.locator("#value-total")).to_have_value("5.50")
    page.keyboard.press("a")
    expect(page.locator("h1", has_text="receipt.txt")).to_have_count(0)
    assert corrections(store)["total"] == "5.50"


def test_a_double_click_saves_once(page, store):
    show(page, store, "receipt.txt")
    page.locator("#value-total").fill("8")
    page.locator("#field-total .save").click()
    expect(page.locator("#field-total")).to_contain_class("done")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.locator("#value-tip").fill("1")
    page.locator("#field-tip .save").dblclick()
    expect(page.locator("#field-tip")).to_contain_class("done")
    expect(page.locator(".error:not(:empty)")).to_have_count(0)
    assert corrections(store) == {"total": "8.00", "tip": "1.00"}


def test_an_older_tab_does_not_replace_a_newer_correction(page, context, store):
    page.route("**/revision", lambda route: route.fulfill(body=""))  # It has not caught up yet.
    show(page, store, "receipt.txt")
    with context.new_page() as newer:
        show(newer, store, "receipt.txt")
        newer.locator("#value-total").fill("9")
        newer.keyboard.press("Enter")
        expect(newer.locator("#field-total")).to_contain_class("done")
    page.keyboard.press("a")
    expect(page.locator("#field-total .error")).to_contain_text("changed to 9.00")
    expect(page.locator("#value-total")).to_have_value("9.00")
    assert corrections(store) == {"total": "9.00"}


def test_confirm_all_works_right_after_the_class_is_confirmed(page, store):
    show(page, store, "receipt.txt")
    page.keyboard.type("c\na")
    expect(page.locator("h1", has_text="receipt.txt")).to_have_count(0)
    assert corrections(store)["total"] == "5.50"


def test_the_fields_of_a_changed_class_are_not_confirmed_unseen(page, store):
    show(page, store, "note.txt")
    page.keyboard.type("creceipt\na")
    expect(page.locator("#message")).to_contain_text("Check them")
    expect(page.locator("#value-total")).to_have_value("12.40")
    assert corrections(store) == {"label": "receipt"}


def test_an_open_page_follows_the_store_and_keeps_what_is_being_typed(page, store):
    show(page, store, "receipt.txt")
    page.locator("#value-sender").fill("Half a na")
    reader = store.pipeline().reader
    correct(reader, id_of(store, "receipt.txt"), 0, "field", "total", {"value": "3.00"})
    expect(page.locator("#value-total")).to_have_value("3.00")
    page.keyboard.type("me")
    expect(page.locator("#value-sender")).to_have_value("Half a name")


def test_a_dropped_file_appears_and_leaves_the_screen_when_it_is_forgotten(page, store):
    visit(page, "/")
    dropped = page.evaluate_handle("""() => {
        const transfer = new DataTransfer();
        transfer.items.add(new File(["A quokka came by."], "late.txt"));
        return transfer;
    }""")
    page.dispatch_event("#list", "drop", {"dataTransfer": dropped})
    expect(page.locator("#message")).to_have_text("Added 1 file.")
    expect(page.locator("tr", has_text="late.txt")).to_contain_text("unknown")
    page.get_by_text("late.txt").click()
    expect(page.locator("#content")).to_contain_text("quokka")
    forget(store.pipeline().store, "late.txt", SCHEMAS)
    expect(page.locator("body")).to_contain_text("no longer in the store")
    assert "quokka" not in page.content()
    assert "late.txt" not in page.content()


def test_the_list_is_downloaded(page):
    visit(page, "/?q=bakery")
    with page.expect_download() as download:
        page.get_by_text("Download CSV").click()
    row = download.value.path().read_text().splitlines()[1]
    assert row.startswith("receipt.txt,receipt,CORNER BAKERY,2024-03-23,5.50")
    with page.expect_download() as download:
        page.get_by_text("Line items CSV").click()
    assert download.value.suggested_filename == "line_items-all.csv"
    assert download.value.path().read_text().splitlines()[1].startswith("Bread,")


def test_going_back_keeps_the_lists_scroll_position(page):
    page.set_viewport_size({"width": 1100, "height": 260})
    visit(page, "/")
    for go_back in (page.go_back, lambda: page.keyboard.press("l")):
        page.evaluate("document.getElementById('list').scrollTop = 150")
        page.mouse.click(100, 150)
        page.wait_for_url("**/documents/**")
        go_back()
        page.wait_for_url(lambda url: "documents" not in url)
        assert page.evaluate("document.getElementById('list').scrollTop") == 150


def test_no_reason_is_cut_off_and_no_label_breaks_inside_a_word(page, store):
    reader, name = store.pipeline().reader, "Umsatzsteueridentifikationsnummer"
    correct(reader, id_of(store, "receipt.txt"), 0, "field", name, {"value": "DE1"})
    show(page, store, "receipt.txt")
    is_cut = "all => all.filter(one => one.scrollWidth > one.clientWidth).length"
    assert page.locator(".entry .note, .entry label").evaluate_all(is_cut) == 0
    heights = [
        page.get_by_text(text, exact=True).bounding_box()["height"] for text in (name, "tip")
    ]
    assert heights[0] == heights[1]


def test_a_server_on_another_port_gets_no_cookie(running, context):
    cookies = []

    class Neighbour(BaseHTTPRequestHandler):
        def do_GET(self):
            cookies.append(self.headers["Cookie"])
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Neighbour) as server, context.new_page() as page:
        threading.Thread(target=server.handle_request, daemon=True).start()
        page.goto(f"/?token={running[2]}")
        assert running[2] not in page.url
        page.goto(f"http://127.0.0.1:{server.server_port}/", wait_until="commit")
    assert cookies == [None]
    assert context.cookies()


def test_a_file_is_split_at_a_page_and_a_page_is_cut(page, store):
    show(page, store, "stack.txt")
    page.get_by_text("Split this file").click()
    page.keyboard.press("]")
    page.get_by_text("Start a document on page 2").click()
    expect(page.locator("#parts-title")).to_have_text("Document 2 of 2 in this file")
    expect(page.locator("#stale")).to_have_count(0)
    page.get_by_text("Cut top from bottom").click()
    place = word(page, "Yours,").bounding_box()
    page.mouse.click(place["x"], place["y"] - 3)
    expect(page.locator("#parts-title")).to_have_text("Document 2 of 3 in this file")
    page.keyboard.press("j")
    expect(page.locator("#parts-title")).to_have_text("Document 3 of 3 in this file")
    page.get_by_text("Join to the one before").click()
    expect(page.locator("#parts-title")).to_have_text("Document 2 of 2 in this file")


def test_confirm_all_goes_on_to_the_next(page, store):
    show(page, store, "receipt.txt")
    page.keyboard.press("a")
    expect(page.locator("h1", has_text="receipt.txt")).to_have_count(0)
    assert {"label": "receipt", "total": "5.50"}.items() <= corrections(store).items()


def test_a_corrected_class_brings_its_fields_without_a_reload(page, store):
    show(page, store, "note.txt")
    page.keyboard.type("creceipt\n")
    expect(page.locator("#value-total")).to_have_value("12.40")


def test_a_new_class_is_named_by_keyboard_alone(page, store):
    show(page, store, "note.txt")
    page.keyboard.type("c+\nshopping list\n")
    expect(page.locator("#class")).to_contain_class("done")
    assert corrections(store) == {"label": "shopping list"}


def test_pages_turn(page, store):
    show(page, store, "long.txt")
    page.keyboard.press("]")
    expect(page.locator("#sheet")).to_have_attribute("data-number", "2")
    expect(page.locator("#content")).not_to_contain_text("Line 1 of")


def test_markup_is_shown_as_text(page, store):
    show(page, store, MARKUP_NAME)
    page.locator("h1").hover()
    expect(page.locator("h1")).to_have_text(MARKUP_NAME)
    expect(page.locator("#content")).to_contain_text(MARKUP)


def test_rows_are_corrected_removed_added_and_undone_and_say_whether_they_add_up(page, store):
    def items():
        return store.sql("select description, amount::double from line_items order by item")

    show(page, store, "receipt.txt")
    title, rows = page.locator("#table-1-title"), page.locator("#table-1 form")
    expect(title).to_have_text("Line items ✓ adds up")
    rows.first.get_by_label("amount").fill("3,00")
    page.keyboard.press("Enter")
    expect(title).to_have_text("Line items does not add up")
    rows.nth(1).get_by_label("Remove this row").click()
    expect(rows.nth(1)).to_contain_class("removed")
    rows.last.get_by_label("description").fill("Jam")
    rows.last.get_by_label("amount").fill("2.50")
    page.keyboard.press("Enter")
    expect(title).to_have_text("Line items ✓ adds up")
    assert items() == [("Bread", 3.0), ("Jam", 2.5)]
    rows.nth(1).get_by_text("Undo").click()
    expect(title).to_have_text("Line items does not add up")
    assert items() == [("Bread", 3.0), ("Butter", 2.3), ("Jam", 2.5)]


def test_a_mail_and_its_attachment_lead_to_each_other(page, store):
    show(page, store, "mail.eml")
    page.locator("#relatives").get_by_text("plums.txt").click()
    expect(page.locator("h1")).to_have_text("plums.txt")
    page.locator("#relatives").get_by_text("mail.eml").click()
    expect(page.locator("h1")).to_have_text("mail.eml")
    page.locator("#relatives").get_by_text("plums.txt").click()
    page.get_by_role("link", name="Next").click()  # The pass is still at the mail.
    expect(page.locator("h1")).to_have_text("mail.eml")


def test_a_field_is_added_taught_and_then_found_without_leaving_the_page(page, store):
    """Last, as it leaves the store with a model."""
    slips = {
        f"slip {n}.txt": f"PARKING PERMIT\n\nBay: B{n}7{n}\nValid all week\n" for n in range(5)
    }
    for name, text in slips.items():
        store.add(name, text)
    store.process()
    show(page, store, "slip 0.txt")
    page.get_by_text("Teach: add a field").click()
    page.get_by_role("button", name="Train").click()
    expect(page.locator("#train .error")).to_contain_text("nothing to learn")
    page.locator("#class-value").select_option("")
    page.get_by_label("The new class").fill("permit")
    page.keyboard.press("Enter")
    page.get_by_label("The new field").fill("spot")
    page.get_by_label("Its type").select_option("identifier")
    page.get_by_role("button", name="Add field").click()
    page.locator("#value-spot").click()
    word(page, "B070").click()
    page.keyboard.press("Enter")
    expect(page.locator("#field-spot")).to_contain_class("done")
    reader = store.pipeline().reader
    for n in (1, 2, 3):
        doc_id = id_of(store, f"slip {n}.txt")
        correct(reader, doc_id, 0, "class", "label", {"value": "permit"})
        correct(reader, doc_id, 0, "field", "spot", {"value": f"B{n}7{n}"})
    for name in ("saved.html", "long.txt", "note.txt"):
        correct(reader, id_of(store, name), 0, "class", "label", {"value": "unknown"})
    page.get_by_role("button", name="Train").click()
    expect(page.locator("#scores tr", has_text="spot")).to_contain_text("100%")
    expect(page.locator("#scores table")).not_to_contain_text("unknown")
    show(page, store, "slip 4.txt")
    expect(page.locator("#value-spot")).to_have_value("B474")
    page.get_by_text("Teach: add a field").click()
    page.get_by_role("button", name="Remove spot").click()
    expect(page.locator("#value-spot")).to_have_count(0)
    assert corrections(store)["spot"]
