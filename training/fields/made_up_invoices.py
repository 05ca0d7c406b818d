"""Random invoices and credit notes with their truth, in which a field not printed is None."""

from decimal import Decimal

from training.fields.printer import CENT, Printer

WIDTH = 100
RIGHT = 58


def invoice(seed, intents):
    page = Printer(f"invoice {seed}", intents)
    truth = dict.fromkeys(("due_date", "order_number", "tax", "tip", "iban", "sender_tax_id"))
    truth |= {"sender": page.name(0.7) if page.maybe(0.9) else page.person(), "date": page.day}
    truth["receiver"] = page.name(0.7) if page.maybe(0.6) else page.person()
    is_credit = page.maybe(0.08)
    page.line(page.pick("", "", page.word()), page.pick(0, RIGHT), size=2, confidence=0.85)
    details = _sender_details(page, truth)
    style = page.pick("head", "head", "head", "letter", "keyed", "foot")
    blocks = [_receiver(page, truth), _facts(page, truth, is_credit=is_credit)]
    _head(page, truth, style, details, blocks)
    title = "Credit Note" if is_credit else page.key("number", "hints")
    page.line(title if is_credit or page.maybe(0.7) else "", size=1.6)
    page.line(page.sentence() * page.maybe(0.3))
    net = _items(page, -1 if is_credit and page.maybe(0.7) else 1)
    _sums(page, net, truth)
    if is_credit:
        amounts = ("total", "tax", "net", "amount_due")
        truth |= {name: -abs(truth[name]) for name in amounts if truth.get(name)}
    _foot(page, truth, details, has_name=style in ("foot", "letter") or page.maybe(0.3))
    return page.document("invoice", WIDTH, page.pick(0, 0, 0.003, 0.02)), truth


def _sender_details(page, truth):
    stem = truth["sender"].split()[0].lower()
    details = [page.phone(), page.pick(f"www.{stem}.com", f"info@{stem}.com", "post@gmail.com")]
    if page.maybe(0.7):
        truth["sender_tax_id"] = page.tax_id()
        details.append(f"{page.key('sender_tax_id')}: {truth['sender_tax_id']}")
    return page.address(), details


def _receiver(page, truth):
    key = page.pick("", page.key("receiver"), page.key("receiver", "hints") + ":")
    attention = f"{page.pick('Attn:', 'Mr', 'Frau')} {page.person()}" * page.maybe(0.15)
    tax_id = f"{page.key('sender_tax_id')}: {page.tax_id()}" * page.maybe(0.25)
    return [key, truth["receiver"], attention, *page.address(), tax_id]


def _facts(page, truth, *, is_credit):
    """Pairs of a key and its value."""
    truth["number"] = page.code()
    number_key = page.key("number", page.pick("keywords", "keywords", "hints"))
    date_key = page.key("date", page.pick("keywords", "hints"))
    facts = [(number_key, truth["number"]), (date_key, page.date())]
    others = [
        (page.pick("Customer no", "Account number", "Kundennummer", "Nummer"), page.code()),
        (page.pick("Delivery date", "Order date", "Lieferdatum", page.word()), page.date(-9)),
        (page.pick("Period", "Zeitraum", page.word()), f"{page.date(-31)} - {page.date(-1)}"),
        (page.pick("Contact", "Salesperson", page.word()), page.person()),
    ]
    if is_credit:
        facts = [("Credit note no", truth["number"]), (page.key("date", "hints"), page.date())]
        lead = page.pick("Original invoice", "Invoice")
        facts += [(f"{lead} no", page.code()), (f"{lead} date", page.date(-40))]
    elif page.maybe(0.5):
        truth["due_date"] = page.day.fromordinal(page.day.toordinal() + 30)
        facts.append((page.key("due_date"), page.date(30)))
    if page.maybe(0.35):
        truth["order_number"] = page.code()
        facts.append((page.key("order_number"), truth["order_number"]))
    facts += page.random.sample(others, page.number(0, 3))
    if page.maybe(0.4):
        page.random.shuffle(facts)
    return facts


def _side_by_side(page, *blocks):
    top, bottom = page.row, page.row
    for column, lines in blocks:
        page.row = top
        for line in lines:
            page.line(line, column)
        bottom = max(bottom, page.row)
    page.row = bottom + 1.5


def _head(page, truth, style, details, blocks):
    (address, contacts), (receiver, facts) = details, blocks
    name, left, right = truth["sender"], *page.pick((0, RIGHT), (RIGHT, 0))
    own = [name, *address, *contacts[: page.pick(0, 3, 3)]]
    if style == "head" and page.maybe(0.6):
        page.line(name, left, size=page.pick(1, 1.3, 1.8))
        _side_by_side(page, (left, own[1:]))
        _side_by_side(page, (page.pick(0, RIGHT), receiver))
    elif style in ("head", "keyed"):
        key = page.pick(page.key("sender"), "From:") if style == "keyed" else ""
        _side_by_side(page, (left, [key, *own]), (right, receiver))
    else:
        page.row += 3
        page.line(" · ".join([name, *address]) * (style == "letter"), size=0.7)
        shipping = [page.key("receiver", "avoid"), page.name(0.5), *page.address()]
        _side_by_side(page, (0, receiver), (RIGHT, shipping * page.maybe(0.3)))
    _print_facts(page, facts)


def _print_facts(page, facts):
    style, column = page.pick("inline", "columns", "columns", "across"), page.pick(0, RIGHT)
    if style == "across":
        for start in range(0, len(facts), 3):
            _side_by_side(page, *zip((0, 34, 68), facts[start : start + 3], strict=False))
        return
    for key, value in facts:
        if style == "columns":
            page.put(value, column + max(len(key) + 3, 24))
        page.line(key if style == "columns" else f"{key}: {value}", column)
    page.row += 1


def _items(page, sign):
    for key, column in (("count", 60), ("items", 78), ("amount", WIDTH)):
        page.put(page.key(key), column, align=1)
    page.line(page.key("items"))
    net, is_dated = Decimal(0), page.maybe(0.2)
    for index in range(page.pick(1, 1, 2, 3, 6)):
        count, price = page.pick(1, 1, 2, 5, 12), sign * page.price(page.pick(30, 200, 2000))
        page.put(str(count), 60, align=1)
        page.put(page.money(price), 78, align=1)
        page.put(page.money(count * price), WIDTH, align=1)
        page.line(f"{page.date(-index - 1)} " * is_dated + page.words(1, 3))
        net += count * price
    page.row += 1
    return net


def _sums(page, net, truth):
    rows = []
    if page.maybe(0.2):
        change = (net / 20).quantize(CENT) * page.pick(1, -1)
        key = "Shipping" if change * net > 0 else page.key("discount")
        rows += [(page.key("subtotal"), net), (key, change)]
        net += change
    total = net
    if page.maybe(0.85):
        rates = page.pick([20], [19], [7], [10, 22], [9, 9], [5, 10])
        taxes = [(net * rate / 100 / len(set(rates))).quantize(CENT) for rate in rates]
        rows.append((page.key(page.pick("net", "subtotal")), net))
        names = page.pick(("CGST", "SGST"), [page.key("tax", "hints")] * 2)
        names = ("CGST", "SGST") if rates == [9, 9] else names
        rows += [(f"{n} {rate}%", tax) for n, rate, tax in zip(names, rates, taxes, strict=False)]
        truth["net"], truth["tax"], total = net, sum(taxes), net + sum(taxes)
    truth["total"] = total
    is_due = page.maybe(0.15)
    key = page.key("amount_due") if is_due else page.key("total", page.pick("keywords", "hints"))
    rows.append((key, total))
    if is_due:
        truth["amount_due"] = total
    elif page.maybe(0.3):
        paid = page.pick(total, (total / 3).quantize(1))
        truth["amount_due"] = total - paid
        rows.append((page.key(page.pick("payment", "card")), paid * page.pick(1, -1)))
        rows.append((page.key("due"), total - paid))
    _print_sums(page, rows)


def _print_sums(page, rows):
    if len(rows) < 5 and page.maybe(0.12):
        columns = ([key[:22], page.money(value)] for key, value in rows)
        _side_by_side(page, *zip(range(0, WIDTH, 26), columns, strict=False))
        return
    for key, value in rows:
        page.put(page.money(value), WIDTH, align=1)
        page.line(key, RIGHT - 6)


def _foot(page, truth, details, *, has_name):
    address, contacts = details
    page.row += 1
    if truth["due_date"] and page.maybe(0.25):
        offer = page.money((truth["total"] * Decimal("0.98")).quantize(CENT))
        page.line(f"{page.key('due_date')} {page.date(8)} 2% {page.key('discount')}: {offer}")
    for _ in range(page.number(0, 3)):
        page.line(page.pick(page.sentence(), f"{page.sentence()} {page.money(page.price(40))}"))
    page.row = max(page.row + 2, 52)
    bank = []
    if page.maybe(0.6):
        truth["iban"] = page.iban()
        bank = [f"{page.word()} Bank {page.pick('AG', 'plc', '')}", f"IBAN: {truth['iban']}"]
    own = [truth["sender"], *address] * has_name
    if page.maybe(0.7):
        _side_by_side(page, (0, own), (32, contacts), (66, bank))
    else:
        for parts in (own, contacts, bank):
            page.line(" - ".join(parts), WIDTH / 2, align=0.5, size=0.8)
