"""Bank statements in the layouts of statements.yaml, with random transactions and their truth."""

import random
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from itertools import accumulate, groupby
from pathlib import Path

import yaml
from babel.dates import format_date
from babel.numbers import format_decimal
from reportlab.lib.utils import simpleSplit

from benchmarks.documents.sheet import Sheet

LAYOUTS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
_LEFT, _BOTTOM, _SIZE, _PITCH = 48, 760, 8.5, 10.5
_FIGURES = ("debit", "credit", "amount", "balance")
_BOLD = {"Helvetica": "Helvetica-Bold", "Courier": "Courier-Bold", "Times-Roman": "Times-Bold"}
# The bank and its customer; the period; the account; the footer; money out; money in.
_WORDS = {
    "en_US": (
        "First Harbor Bank|Dana Whitfield|418 Alder Street|Portland, OR 97205",
        "Statement period {} through {}",
        "Account number: 000048213977",
        "Member FDIC. In case of errors or questions, call us within 60 days. Page {}",
        "Card Purchase 24 Hour Fitness Portland OR|TOTAL WINE & MORE #1402|Online Transfer to Sav"
        "|ATM Withdrawal 1200 Main St|NEW BALANCE 0231 SEATTLE WA|Monthly Service Fee|Zelle to Kim",
        "Payroll Direct Dep Acme Tools|Mobile Deposit|Interest Payment|Refund Corner Books",
    ),
    "en_GB": (
        "Northgate Bank plc|Ms R Okafor|12 Mill Lane|Leeds LS1 4AB",
        "{} to {}",
        "Sort code 20-45-77   Account number 43918265",
        "Your deposit is eligible for protection by the Financial Services Compensation Scheme. {}",
        "Card payment to Corner Stores 2231|Direct debit Northern Water|Standing order Rent"
        "|Cash machine withdrawal|TOTAL FITNESS LEEDS|Balance transfer fee|Amount in USD 12.50",
        "Salary Brightwell Ltd|Faster payment from J Patel|Interest|Refund Railways",
    ),
    "de": (
        "Stadtbank Lindau eG|Jonas Weber|Gartenweg 7|88131 Lindau",
        "Zeitraum vom {} bis {}",
        "IBAN DE89 3704 0044 0532 0130 00",
        "Einwendungen gegen den Rechnungsabschluss sind binnen sechs Wochen zu erheben. Blatt {}",
        "Lastschrift Stadtwerke Abschlag|Kartenzahlung Bäckerei Huber|Dauerauftrag Miete"
        "|TOTAL Tankstelle 4471|Bargeldauszahlung GA 0331|Überweisung Rechnung 2291",
        "Gutschrift Lohn/Gehalt|Erstattung Finanzamt|Übertrag vom Sparkonto|Kindergeld",
    ),
    "fr": (
        "Banque du Littoral|Camille Roux|8 rue des Lilas|44000 Nantes",
        "du {} au {}",
        "IBAN FR14 2004 1010 0505 0001 3M02 606",
        "Sous réserve des opérations en cours. Garantie des dépôts jusqu'à 100 000 euros. Page {}",
        "PRLV SEPA Électricité de l'Ouest|CB BOULANGERIE MARTIN|RETRAIT DAB NANTES"
        "|CB TOTAL ACCESS 0231|CHEQUE 4410291|Cotisation carte",
        "VIR SEPA RECU Salaire|REMISE CHEQUE|VIR Caisse maladie|Intérêts",
    ),
    "es": (
        "Banco del Ebro|Lucía Navarro|Calle Mayor 21|50001 Zaragoza",
        "Periodo del {} al {}",
        "IBAN ES91 2100 0418 4502 0005 1332",
        "Entidad adherida al Fondo de Garantía de Depósitos. Conserve este documento. Página {}",
        "Recibo Aguas de la Ribera|Compra tarjeta Mercado Central|Reintegro cajero"
        "|Comisión de mantenimiento|Bizum a Pablo",
        "Nómina Talleres Gil|Transferencia recibida|Abono de intereses|Ingreso en efectivo",
    ),
    "it": (
        "Banca delle Valli|Marta Colombo|Via Verdi 14|24121 Bergamo",
        "Periodo dal {} al {}",
        "IBAN IT60 X054 2811 1010 0000 0123 456",
        "L'estratto conto si intende approvato trascorsi sessanta giorni dal ricevimento. Pag. {}",
        "Pagamento POS Farmacia Centrale|Addebito SDD Luce e Gas|Prelievo bancomat"
        "|Imposta di bollo|Bonifico a saldo fattura 118",
        "Accredito stipendio|Bonifico da Luca Ferri|Versamento contanti|Rimborso",
    ),
    "nl": (
        "Deltabank N.V.|S. de Vries|Kade 31|3511 AB Utrecht",
        "Periode {} t/m {}",
        "Rekeningnummer NL91 ABNA 0417 1643 00",
        "Dit product valt onder het depositogarantiestelsel. Controleer uw afschrift. Pagina {}",
        "Betaalautomaat Bakkerij Smit|Incasso Waterbedrijf|Huur woning|Geldopname|Zorgpremie",
        "Salaris Bouwgroep|Teruggave belasting|Overboeking van spaarrekening|Rente",
    ),
}


@dataclass
class Layout:
    language: str
    title: str
    columns: list[str]
    date: str
    opening: str
    closing: str
    plus: str = "{}"
    minus: str = "-{}"
    debit: str = "{}"
    credit: str = "{}"
    in_credit: str = "{}"
    overdrawn: str = "-{}"
    marks: tuple[str, ...] = ()
    """For money out and in, in a column of their own."""
    card: bool = False
    """Its balance is what is owed, so purchases add to it."""
    sections: tuple[str, ...] = ()
    """The first holds the money that came in."""
    summary: str = "beside"
    in_table: bool = False
    """Whether the opening and closing balances are rows of the table."""
    carried: tuple[str, ...] = ()
    totals: str = ""
    daily_table: str = ""
    date_once: bool = False
    day_titles: bool = False
    value_below: bool = False
    daily_balance: bool = False
    newest_first: bool = False
    repeats_headings: bool = True
    figures: str = "top"
    headings: str = "as the cells"
    rules: str = "none"
    font: str = "Helvetica"


@dataclass
class Transaction:
    date: date
    description: str
    amount: Decimal
    balance: Decimal | None


class Statement:
    """`rows` are the transactions in the order printed, and `fields` what the head says."""

    def __init__(self, layout: Layout, seed: int, count: int = 45) -> None:
        self.layout, self.random, self.sheet = layout, random.Random(seed), Sheet()
        self._words = _WORDS[layout.language]
        self._kinds, self._headings, widths = zip(
            *(column.split(":") for column in layout.columns), strict=True
        )
        self._edges = list(accumulate(map(int, widths), initial=_LEFT))
        self.start = date(2023, self.random.choice((2, 6, 12, 12)), self.random.choice((1, 15, 20)))
        self.end = self.start + timedelta(29)
        self.opening = Decimal(self.random.randrange(-40_000, 400_000)) / 100
        self.opening = abs(self.opening) + 4000 if layout.card else self.opening
        self.rows = self._transactions(count)
        self.closing = self.opening + sum(row.amount for row in self.rows)
        self._page, self._y, self._stripe = 1, 0.0, False
        self._draw()

    @property
    def fields(self) -> dict[str, object]:
        balances = {"opening_balance": self.opening, "closing_balance": self.closing}
        return balances | {"period_start": self.start, "period_end": self.end}

    def _transactions(self, count: int) -> list[Transaction]:
        pick, rows, balance = self.random, [], self.opening
        for day in sorted(pick.randrange(30) for _ in range(count)):
            is_in = pick.random() < 0.25
            text = pick.choice(self._words[5 if is_in else 4].split("|"))
            for _ in range(pick.choice((0, 0, 0, 1, 2, 3))):
                code, earlier = pick.randrange(10**9), self.start - timedelta(pick.randrange(9))
                text += pick.choice((f" Ref {code}", f" {earlier:%d/%m} No. {code % 9999} Online"))
            amount = Decimal(int(10 ** pick.uniform(2, 5.5 if is_in else 5.1))) / 100
            amount *= 1 if is_in != self.layout.card else -1
            balance += amount
            rows.append(Transaction(self.start + timedelta(day), text, amount, balance))
        for row, following in zip(rows, [*rows[1:], None], strict=True):
            is_midday = self.layout.daily_balance and following and following.date == row.date
            row.balance = None if is_midday or "balance" not in self._kinds else row.balance
        return rows[::-1] if self.layout.newest_first else rows

    def _money(self, value: Decimal, positive: str = "{}", negative: str = "-{}") -> str:
        digits = format_decimal(abs(value), "#,##0.00", self.layout.language)
        return (negative if value < 0 else positive).format(digits.replace("\u202f", " "))

    def _balance(self, value: Decimal) -> str:
        return self._money(value, self.layout.in_credit, self.layout.overdrawn)

    def _day(self, day: date, pattern: str = "") -> str:
        return format_date(day, pattern or self.layout.date, self.layout.language)

    def _keyed(self, key: str, day: date) -> str:
        return key.format(self._day(day, "M/d" if self.layout.language == "en_US" else "dd.MM.y"))

    def _write(
        self, x: float, y: float, text: str, align: str = "left", bold: bool = False
    ) -> None:
        font = _BOLD[self.layout.font] if bold else self.layout.font
        self.sheet.write(x, y, text, _SIZE, font, align)

    def _draw(self) -> None:
        layout = self.layout
        self._head()
        groups = {"": self.rows}
        if layout.sections:
            groups = {title: [] for title in layout.sections}
            for row in self.rows:
                is_in = (row.amount > 0) != layout.card
                others = layout.sections[1:]
                groups[layout.sections[0] if is_in else self.random.choice(others)].append(row)
            self.rows = [row for rows in groups.values() for row in rows]
        for title, rows in groups.items():
            self._section(title, rows)
        if layout.in_table:
            self._balance_row(self._keyed(layout.closing, self.end), self.closing)
        if layout.daily_table:
            self._daily_table()
        self._write(_LEFT, 800, self._words[3].format(self._page))

    def _head(self) -> None:
        layout, (bank, *customer) = self.layout, self._words[0].split("|")
        self.sheet.write(_LEFT, 60, bank, 16, _BOLD[layout.font])
        self.sheet.write(548, 60, layout.title, 12, _BOLD[layout.font], "right")
        for index, line in enumerate(customer):
            self._write(_LEFT, 100 + 12 * index, line)
        style = self.random.choice(("long", "medium"))
        period = self._words[1].format(self._day(self.start, style), self._day(self.end, style))
        self._write(548, 100, period, "right")
        self._write(548, 112, self._words[2], "right")
        pairs = (
            (self._keyed(layout.opening, self.start), self._balance(self.opening)),
            (self._keyed(layout.closing, self.end), self._balance(self.closing)),
        )
        for index, (key, value) in enumerate(pairs if layout.summary != "none" else ()):
            if layout.summary == "above":
                self._write(_LEFT + 200 * index, 160, key, bold=True)
                self._write(_LEFT + 200 * index, 173, value)
            else:
                self._write(330, 155 + 14 * index, key)
                self._write(548, 155 + 14 * index, value, "right")
        self._y = 205

    def _section(self, title: str, rows: list[Transaction]) -> None:
        layout, balance, previous = self.layout, self.opening, None
        if self._y > _BOTTOM - 90:
            self._next_page()
        if title:
            self._write(_LEFT, self._y + 20, title, bold=True)
            self._y += 26
        self._heading_row()
        if layout.in_table:
            self._balance_row(self._keyed(layout.opening, self.start), self.opening)
        for row in rows:
            if self._y > _BOTTOM - 60:
                self._break(title, balance)
            if layout.day_titles and row.date != previous:
                self._write(_LEFT + 3, self._y + 14, self._day(row.date), bold=True)
                self._y += 18
            self._row(self._cells(row, is_new_day=row.date != previous))
            balance, previous = balance + row.amount, row.date
        if layout.totals:
            amounts = [row.amount for row in rows]
            sums = {
                "amount": self._money(sum(amounts, Decimal(0)), layout.plus, layout.minus),
                "debit": self._money(Decimal(-sum(min(amount, 0) for amount in amounts))),
                "credit": self._money(Decimal(sum(max(amount, 0) for amount in amounts))),
            }
            self._row({"text": f"{layout.totals} {title.title()}", **sums}, bold=True)

    def _break(self, title: str, balance: Decimal) -> None:
        for key in self.layout.carried[:1]:
            self._balance_row(key, balance)
        self._next_page()
        if title:
            self._write(_LEFT, self._y - 6, f"{title} (continued)", bold=True)
        if self.layout.repeats_headings:
            self._heading_row()
        for key in self.layout.carried[1:]:
            self._balance_row(key, balance)

    def _next_page(self) -> None:
        self._write(_LEFT, 800, self._words[3].format(self._page))
        self.sheet.next_page()
        self._page, self._y = self._page + 1, 95
        self._write(_LEFT, 50, self._words[0].split("|")[0], bold=True)
        self._write(548, 50, self._words[2], "right")

    def _cells(self, row: Transaction, *, is_new_day: bool) -> dict[str, str]:
        layout, valued = self.layout, self._day(row.date + timedelta(self.random.randrange(3)))
        side, form = ("debit", layout.debit) if row.amount < 0 else ("credit", layout.credit)
        day = self._day(row.date) if is_new_day or not layout.date_once else ""
        kind, text = self.random.choice(("DD", "VIS", "BP", "SO", "ATM", "TFR")), row.description
        if not self._headings[self._kinds.index("text")]:  # One heading stands over both.
            row.description = f"{kind} {text}"
        return {
            "date": f"{day}|{valued}" if layout.value_below else day,
            "value": valued,
            "text": text,
            "type": kind,
            "reference": str(self.random.randrange(10**11, 10**12)),
            "mark": layout.marks[row.amount > 0] if layout.marks else "",
            "amount": self._money(row.amount, layout.plus, layout.minus),
            side: self._money(abs(row.amount), form),
            "balance": "" if row.balance is None else self._balance(row.balance),
        }

    def _balance_row(self, key: str, value: Decimal) -> None:
        kind = next((kind for kind in ("balance", "amount") if kind in self._kinds), None)
        sided = {"debit" if value < 0 else "credit": self._money(abs(value))}
        self._row({"text": key, **({kind: self._balance(value)} if kind else sided)}, bold=True)

    def _heading_row(self) -> None:
        self._row(dict(zip(self._kinds, self._headings, strict=True)), bold=True, is_heading=True)
        self.sheet.rule(_LEFT, self._y, self._edges[-1], self._y)

    def _row(self, cells: dict[str, str], *, bold: bool = False, is_heading: bool = False) -> None:
        layout, edges, top = self.layout, self._edges, self._y
        lines = [cells.get(kind, "").split("|") for kind in self._kinds]
        if not is_heading:
            at = self._kinds.index("text")
            lines[at] = simpleSplit(
                cells["text"], layout.font, _SIZE, edges[at + 1] - edges[at] - 8
            )
        count = max(map(len, lines))
        self._y += count * _PITCH + (0 if layout.rules == "none" and layout.figures == "top" else 5)
        self._stripe = not self._stripe
        if layout.rules == "zebra" and self._stripe:
            self.sheet.fill(_LEFT, top + 1, edges[-1] - _LEFT, self._y - top, "#e8ecf2")
        if layout.rules in ("rows", "grid"):
            self.sheet.rule(_LEFT, self._y, edges[-1], self._y, 0.3)
        for x in edges if layout.rules in ("columns", "grid") else ():
            self.sheet.rule(x, top, x, self._y, 0.3)
        for at, (kind, texts) in enumerate(zip(self._kinds, lines, strict=True)):
            align = "right" if kind in _FIGURES else "left"
            align = layout.headings if is_heading and layout.headings != "as the cells" else align
            left, right = edges[at] + 3, edges[at + 1] - 3
            x = {"left": left, "centre": (left + right) / 2, "right": right}[align]
            share = {"middle": 0.5, "bottom": float(kind in _FIGURES)}.get(layout.figures, 0)
            first = top + _PITCH * (1 + (0 if is_heading else share) * (count - len(texts)))
            for index, text in enumerate(texts):
                self._write(x, first + index * _PITCH, text, align, bold)
        self._y += 3 * is_heading

    def _daily_table(self) -> None:
        """Another table of dates and amounts, which are no transactions."""
        days = groupby(sorted(self.rows, key=lambda row: row.date), lambda row: row.date)
        changes = {day: sum(row.amount for row in rows) for day, rows in days}
        balances = list(accumulate(changes.values(), initial=self.opening))[1:]
        if self._y > _BOTTOM - 170:
            self._next_page()
        self._write(_LEFT, self._y + 25, self.layout.daily_table, bold=True)
        pairs = [
            (self._day(day), self._money(sum_)) for day, sum_ in zip(changes, balances, strict=True)
        ]
        for index, (day, amount) in enumerate([("Date", "Amount")] * 3 + pairs):
            x, y = _LEFT + 3 + 175 * (index % 3), self._y + 42 + _PITCH * (index // 3)
            self._write(x, y, day, bold=index < 3)
            self._write(x + 144, y, amount, "right", bold=index < 3)


def statements(group: str, seeds: range, count: int = 45) -> dict[str, Statement]:
    """Of the layouts for `tuning`, or of those that were `kept_out` of it."""
    return {
        f"{name}-{seed}": Statement(Layout(**layout), 1000 * seed + number, count)
        for number, (name, layout) in enumerate(LAYOUTS[group].items())
        for seed in seeds
    }
