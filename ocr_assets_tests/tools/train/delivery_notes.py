"""Made-up delivery notes in three layouts, whose keys are not the names of their fields."""

import json
import random
from datetime import date, timedelta

YAML = """
name: delivery_note
fields:
  code: identifier
  arrival: date
  weight: number
  fee: amount
  signer: party
  site: address
  seal: text
"""
_LAYOUTS = (
    """Northgate Haulage Ltd
DELIVERY NOTE

Consignment: {code}        Order: {other_code}
Dispatched: {sent:%d/%m/%Y}      Delivered: {arrival:%d/%m/%Y}
Deliver to:
{street}
{town}

Pallets: {pallets}      Gross kg: {weight}
Goods value      {value}
Carriage         {fee}
{seal_line}
Driver {driver}
Received by {signer}
""",
    """DELIVERY NOTE          Swift Freight Co

Order          Consignment     Dispatched      Delivered
{other_code}       {code}        {sent:%d %b %Y}     {arrival:%d %b %Y}

Received by: {signer}
Driver: {driver}
Deliver to:
{street}
{town}

Carriage: {fee}      Goods value: {value}
Gross kg: {weight}      Pallets: {pallets}
{seal_line}
""",
    """Proof of delivery note
Driver        {driver}
Dispatched    {sent:%Y-%m-%d}
Order         {other_code}
Goods value   {value}
Carriage      {fee}
Pallets       {pallets}
Gross kg      {weight}
Consignment   {code}
Delivered     {arrival:%Y-%m-%d}
Received by   {signer}
{seal_line}

Deliver to:
{street}
{town}
""",
)
_FIRST = ["Anna", "Ben", "Carla", "Dev", "Eva", "Femi", "Greta", "Hugo", "Ines", "Jon", "Kim"]
_LAST = ["Okoro", "Marsh", "Tanaka", "Novak", "Reyes", "Lind", "Patel", "Moreau", "Walsh", "Berg"]


def delivery_note(seed):
    """Its text, and its values. Every fourth has no seal."""
    rng = random.Random(seed)
    sent = date(2024, rng.randint(1, 12), rng.randint(13, 24))
    street = f"{rng.randint(1, 99)} {rng.choice(_LAST)} Road"
    town = f"{rng.choice(['Leeds LS', 'York YO', 'Bath BA'])}{rng.randint(1, 9)} 4AB"
    values = {
        "code": f"CN-{rng.randint(10_000, 99_999)}",
        "arrival": sent + timedelta(rng.randint(1, 4)),
        "weight": rng.randint(5, 900),
        "fee": f"{rng.randint(10, 300)}.{rng.randint(10, 99)}",
        "signer": f"{rng.choice(_FIRST)} {rng.choice(_LAST)}",
        "site": f"{street}, {town}",
        "seal": rng.choice(["intact", "broken", "cut by customs"]) if seed % 4 else None,
    }
    text = _LAYOUTS[seed % 3].format(
        **values,
        sent=sent,
        street=street,
        town=town,
        other_code=f"PO-{rng.randint(10_000, 99_999)}",
        pallets=rng.randint(1, 30),
        value=f"{rng.randint(10, 900)}.00",
        driver=f"{rng.choice(_FIRST)} {rng.choice(_LAST)}",
        seal_line=f"Tag state: {values['seal']}" if values["seal"] else "",
    )
    return text, {name: value and str(value) for name, value in values.items()}


def write_examples(folder):
    """The folder of the walk-through in docs/classes.md."""
    folder.mkdir()
    with (folder / "truth.jsonl").open("w") as truth:
        for seed in range(10):
            text, values = delivery_note(seed)
            (folder / f"{seed}.txt").write_text(text)
            fields = {name: values[name] for name in ("code", "arrival", "fee", "signer")}
            line = {"file": f"{seed}.txt", "class": "delivery_note", "fields": fields}
            print(json.dumps(line), file=truth)
