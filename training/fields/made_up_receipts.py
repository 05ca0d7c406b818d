"""Random till receipts with their truth, in which a field that is not printed is None."""

from decimal import Decimal

from training.fields.printer import CENT, Printer


def receipt(seed, intents):
    page = Printer(f"receipt {seed}", intents)
    width = page.number(32, 46)
    truth = dict.fromkeys(("total", "number", "date", "tax", "net", "tip", "sender_tax_id"))
    is_dated_first = page.maybe(0.6)
    _head(page, width, truth)
    if is_dated_first:
        _details(page, width, truth)
    rows = _items(page)
    is_cut_off = len(rows) > 2 and page.maybe(0.1)
    if page.maybe(0.04):  # A ticket has one amount, under any name.
        rows, truth["total"] = rows[:1], rows[0][1]
    elif not is_cut_off:
        rows += _sums(page, sum(value for _, value in rows), truth)
    _print_rows(page, width, rows)
    if not is_cut_off:
        if not is_dated_first and page.maybe(0.92):
            _details(page, width, truth)
        _foot(page, width, truth)
    if page.maybe(0.5):
        page.set_in_capitals()
    return page.document("receipt", width, page.pick(0.002, 0.01, 0.03, 0.06)), truth


def _head(page, width, truth):
    place = {"column": width / 2, "align": 0.5} if page.maybe(0.8) else {}
    for _ in range(page.pick(0, 0, 0, 0, 1, 2)):  # A logo, handwriting, or what lies behind.
        scrap = page.pick(page.word()[:3], page.word().lower(), page.words(1, 2), page.code())
        size, confidence = page.random.uniform(0.8, 2.2), page.random.uniform(0.6, 0.99)
        page.line(scrap, page.number(0, width - 8), size=size, confidence=confidence)
    page.line(page.pick(*[""] * 12, page.key("title"), page.key("greeting")), **place)
    name = truth["sender"] = page.name(0.25)
    address = page.address() * page.maybe(0.85)
    if address and page.maybe(0.04):  # Fuel pumps start with the street.
        page.line(address.pop(0), **place)
    size = page.pick(1, 1, 1.3, 1.8)
    if page.maybe(0.04):  # OCR made nothing of the logo.
        truth["sender"] = page.word()
    elif page.maybe(0.1):
        page.line(page.pick("Welcome to", "Willkommen bei") + " " + name, **place)
    elif page.maybe(0.15) and " " in name:
        for part in name.split(" ", 1):
            page.line(part, size=size, **place)
    else:
        page.line(name + page.pick(*[""] * 9, f" #{page.number(1, 999)}"), size=size, **place)
    page.line(page.pick("", "", "", page.sentence(), page.words(1, 2), page.person()), **place)
    for line in address if page.maybe(0.8) else [", ".join(address)]:
        page.line(line, **place)
    page.line(page.phone() * page.maybe(0.7), **place)
    page.line(f"www.{truth['sender'].split()[0].lower()}.com" * page.maybe(0.15), **place)
    if page.maybe(0.4):
        truth["sender_tax_id"] = page.tax_id()
        page.line(f"{page.key('sender_tax_id')}: {truth['sender_tax_id']}", **place)
    page.line(page.key("title") * page.maybe(0.4), size=page.pick(1, 1.4), **place)


def _details(page, width, truth):
    truth["date"] = page.day
    key = page.pick("", "", "", page.key("date", "hints") + ": ", page.key("date") + " ")
    time = f" {page.number(7, 22)}:{page.number(10, 59)}" * page.maybe(0.85)
    parts = [key + page.date() + time, f"{page.key('staff')}: {page.person().split()[0]}"]
    if page.maybe(0.6):
        truth["number"] = page.code()
        parts.append(f"{page.key('number', page.pick('keywords', 'hints'))} {truth['number']}")
    parts += [f"{page.key('staff')} {page.number(1, 60)}"] * page.maybe(0.5)
    page.random.shuffle(parts)
    while parts:
        part = parts.pop()
        if parts and len(part + parts[-1]) < width - 3:
            page.put(parts.pop(), width, align=1)
        page.line(part)


def _items(page):
    rows = []
    for _ in range(page.pick(1, 1, 2, 3, 4, 7)):
        count, price = page.pick(1, 1, 1, 2, 3), page.price(page.pick(5, 20, 60))
        lead = page.pick(f"{count} ", f"{count} x {page.money(price)} ") * (count > 1)
        rows.append((lead + page.words(1, 2), count * price))
    return rows


def _sums(page, total, truth):
    rate = Decimal(page.pick(6, 7, 10, 19, 22))
    tax_key = page.key("tax", "hints") + page.pick("", f" {rate}%")
    is_added = page.maybe(0.6 if page.language == "en" else 0.1)
    rows = [(page.key("subtotal"), total)] * (is_added or page.maybe(0.25))
    if page.maybe(0.15):
        rows.append((page.key("discount"), -(discount := (total / 10).quantize(CENT))))
        total -= discount
    if is_added and page.maybe(0.15):
        rows.append(("Service charge", charge := (total / 10).quantize(CENT)))
        total += charge
    is_plain = len(rows) < 2
    if is_added:
        truth["net"], truth["tax"] = total, (total * rate / 100).quantize(CENT)
        rows.append((tax_key, truth["tax"]))
        total += truth["tax"]
    if not (is_added and is_plain):
        del truth["net"]  # What is printed may or may not count as one.
    total_key = page.key("total", page.pick("hints", "hints", "keywords"))
    if page.maybe(0.12):
        truth["tip"] = (total * page.number(8, 20) / 100).quantize(CENT)
        rows += [(page.key("total", "hints"), total)] * page.maybe(0.5)
        rows.append((page.key("tip"), truth["tip"]))
        total += truth["tip"]
    elif page.maybe(0.12) and (rounding := (total * 20).quantize(1) / 20 - total):
        rows += [(page.key("total", "hints"), total), (page.key("rounding"), rounding)]
        total += rounding
        total_key = page.pick(total_key, total_key, page.key("rounding"))
    truth["total"], payment = total, _payment(page, total)
    if page.maybe(0.1):
        truth["amount_due"] = total
        rows += [(total_key, total)] * page.maybe(0.3) + [("Amount due", total)]
    elif not payment or page.maybe(0.93):  # Some tills print only what was paid.
        rows.append((total_key, total))
    rows += payment
    if not is_added and page.maybe(0.6):
        truth["tax"] = (total * rate / (100 + rate)).quantize(CENT)
        rows.append((tax_key, truth["tax"]))
    offers = [(f"{share}% Tip", (total * share / 100).quantize(CENT)) for share in (15, 18, 20)]
    savings = [(f"{page.key('total', 'hints')} {page.key('discount')}", page.price(5))]
    return rows + page.pick(*[[]] * 8, offers, savings, [("Card balance", page.price(80))])


def _payment(page, total):
    step = page.pick(1, 5, 10, 50)
    paid = (total // step + 1) * step
    cash = [(page.key("payment"), paid), (page.key("change"), paid - total)]
    card = [(page.key("card"), total)] + [(page.key("change"), 0)] * page.maybe(0.3)
    part = (total / 3).quantize(CENT)
    split = [(page.key("payment"), part), (page.key("card"), total - part)]
    voucher = [(page.key("discount"), part), (page.key("card"), total - part)]
    return page.pick(*[cash] * 4, *[card] * 3, [], [], [], split, voucher)


def _print_rows(page, width, rows):
    """On one receipt in twenty a fold moves the amounts by a row."""
    slip = page.pick(*[0] * 38, -1, 1)
    page.row += 1
    for key, value in rows:
        page.put(page.money(value), width, align=1, rows_down=slip)
        page.line(key[: width - 10].strip())
    page.row += 1


def _foot(page, width, truth):
    stem = truth["sender"].split()[0].lower()
    lines = [
        page.key("greeting"),
        page.sentence(),
        page.sentence(),
        f"Thank you for shopping at {truth['sender']}",
        f"www.{page.pick(stem, stem, page.word().lower())}.com",
        f"{page.key('date', 'avoid')} {page.date(page.number(14, 90))}",
        f"{page.sentence()} {page.date(page.number(14, 90))}",
        f"{page.pick('Powered by', '')} {page.name(0.6)}".strip(),
    ]
    for line in page.random.sample(lines, page.number(0, 3)):
        page.line(line, width / 2, align=0.5)
