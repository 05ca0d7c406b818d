"""A chat on a phone, a saved web page and an e-mail."""

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth

from benchmarks.documents.sheet import BOLD, PLAIN, Sample, Sheet, encoded

_OWN = ""
_CHAT = [
    ("Emma Collins", "Hi all! Are we still going to Lisbon next weekend?", "09:12"),
    (_OWN, "Yes! I booked the train tickets last night", "09:14"),
    ("David Okoye", "Great, thanks. Is Sarah Bennett coming too?", "09:15"),
    (_OWN, "She is, but she flies in from Madrid on Saturday", "09:17"),
    ("Emma Collins", "Perfect. I'll ask Peter Walsh about the guest house", "09:20"),
    ("David Okoye", "Don't forget your hiking boots this time", "09:21"),
    (_OWN, "Haha ok, see you on Friday!", "09:22"),
]
_NAME_COLOURS = {"Emma Collins": "#b4366f", "David Okoye": "#1769aa"}
_BAR, _GREY = "#17695f", "#667078"

_ARTICLE = """\
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>Night ferry returns after twelve years | The Saltmarsh Courier</title>
<style>body { font-family: Georgia, serif; max-width: 40em; margin: auto }</style>
</head>
<body>
<nav><a href="#news">News</a> <a href="#sport">Sport</a> <a href="#join">Subscribe</a></nav>
<article>
<h1>Night ferry returns after twelve years</h1>
<p>By Alice Thornton, staff reporter. Published 18 March 2025.</p>
<p>ABERDEEN - The night ferry to Bergen will sail again from June, officials said on Tuesday,
twelve years after the route closed for lack of passengers.</p>
<p>The operator, Skerry Line Ferries, announced three crossings a week with an electric ship that
carries 600 passengers. "People want to travel without flying, and they are willing to take their
time," said Robert Ellison, the company's chief executive.</p>
<p>The city council approved a new ferry terminal last month. According to a spokeswoman, the
harbour expects the route to bring about 90 jobs, and hotels have reported early bookings from
Norway.</p>
<p>Not everyone is pleased. Fiona Mackay, who speaks for residents near the harbour, told reporters
that late departures would bring more traffic at night. The council said it would review the
timetable after the first season.</p>
</article>
<footer><a href="#privacy">Privacy policy</a> <a href="#cookies">Cookie settings</a></footer>
</body>
</html>
"""

_EMAIL = """\
From: Helen Marsh <helen.marsh@northfield.example>
To: James Porter <james.porter@northfield.example>
Cc: accounts@northfield.example
Date: Tue, 20 May 2025 09:31:07 +0100
Subject: Expenses for the Galway trade fair

Hi James,

I am back from Galway, and the fair went well. Laura Jensen wants a quote for
forty sensors by 30 May 2025, so I will call her tomorrow.

The hotel sent its invoice straight to accounts. I also paid EUR 86.40 for
taxis myself. Could you approve that this week?

Best regards,
Helen

Helen Marsh
Northfield Instruments Ltd
Phone: +44 113 496 0721
"""


def _bubble(sheet: Sheet, top: float, name: str, message: str, time: str) -> float:
    lines = simpleSplit(message, PLAIN, 14, 250)
    width = max(stringWidth(line, PLAIN, 14) for line in lines) + 24
    height = 20 * (len(lines) + bool(name)) + 26
    x, y = 12 if name else sheet.width - width - 12, top + 21
    sheet.fill(x, top, width, height, "white" if name else "#d5f7c6", 10)
    if name:
        sheet.write(x + 12, y, name, 12, BOLD, colour=_NAME_COLOURS[name])
        y += 20
    sheet.paragraph(x + 12, y, message, 14, 250)
    sheet.write(x + width - 10, top + height - 7, time, 10, align="right", colour=_GREY)
    return top + height


def chat() -> Sample:
    sheet = Sheet((390, 844))
    sheet.fill(0, 0, sheet.width, sheet.height, "#ebe4da")
    sheet.fill(0, 0, sheet.width, 92, _BAR)
    sheet.write(18, 22, "09:24", 12, BOLD, colour="white")
    sheet.write(372, 22, "82%", 12, align="right", colour="white")
    sheet.fill(18, 41, 40, 40, "#f0b35a", 20)
    sheet.write(70, 58, "Weekend trip", 16, BOLD, colour="white")
    sheet.write(70, 77, "Emma, David, You", 11, colour="white")
    sheet.fill(163, 102, 64, 22, "#dcebf3", 8)
    sheet.write(195, 117, "Today", 11, align="centre", colour=_GREY)
    y = 126.0
    for name, message, time in _CHAT:
        y = _bubble(sheet, y + 11, name, message, time)
    sheet.fill(10, 784, 318, 44, "white", 22)
    sheet.write(30, 811, "Type a message", 14, colour=_GREY)
    sheet.fill(336, 784, 44, 44, _BAR, 22)
    return encoded(sheet.image(2), "PNG"), {
        "class": "chat",
        "language": "en",
        "text": sheet.text,
        "phrases": [message for _, message, _ in _CHAT],
    }


def article() -> Sample:
    people = ("Alice Thornton", "Robert Ellison", "Fiona Mackay")
    names = {"PERSON": people, "LOC": ("Aberdeen", "Bergen", "Norway")}
    names["ORG"] = ("Skerry Line Ferries",)
    return _ARTICLE.encode(), {
        "class": "news_article",
        "language": "en",
        "phrases": ["Night ferry returns after twelve years", "after the first season"],
        "entities": [{"label": label, "text": text} for label in names for text in names[label]],
    }


def email() -> Sample:
    return _EMAIL.encode(), {
        "class": "email",
        "language": "en",
        "pages": 1,
        "phrases": ["Expenses for the Galway trade fair"],
    }
