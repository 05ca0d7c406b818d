"""The SQL behind `same_as`: which rows of `receipts` and `invoices` are one bill."""

from ocr_assets.classes.fields import BILL_CLASSES

# Two bills that are wrongly joined lose money, and two copies left apart are easy to see. So a
# pair needs a shared number or time, and any code that clearly differs keeps it apart. A code that
# only one has may be cut off or unread in the other.
SAME_BILLS = r"""
with valued as (
    select doc_id,
        any_value(try_cast(value as decimal(18, 3))) filter (where name = 'total') as total,
        any_value(value) filter (where name = 'date') as day,
        any_value(letters) filter (where name = 'sender') as sender,
        any_value(letters) filter (where name = 'number') as number,
        any_value(value) filter (where name = 'currency') as currency
    from (
        select *, regexp_replace(lower(strip_accents(value)), '[^\pL\pN]', '', 'g') as letters
        from main.fields where name in ('total', 'date', 'sender', 'number', 'currency')
    )
    group by doc_id
), bills as (
    select valued.*, times, codes, clear_codes, sequence
    from valued
    join stored.bill_codes using (doc_id)
    join stored.ledger using (doc_id)
    where batch is not null
), pairs as (
    select later.doc_id, earlier.doc_id as same_as, earlier.sequence
    from bills as later join bills as earlier using (total, day)
    where earlier.sequence < later.sequence
        and coalesce(later.number = earlier.number, list_has_any(later.times, earlier.times))
        and coalesce(later.currency = earlier.currency, true)
        and (
            jaro_winkler_similarity(later.sender, earlier.sender) >= 0.9
            or contains(later.sender, earlier.sender) or contains(earlier.sender, later.sender)
        )
        and (list_has_all(later.times, earlier.times) or list_has_all(earlier.times, later.times))
        and not list_has_any(
            [length(code) for code in later.clear_codes if code not in earlier.codes],
            [length(code) for code in earlier.clear_codes if code not in later.codes]
        )
)
select doc_id, arg_min(same_as, sequence) as same_as
from pairs where same_as not in (select doc_id from pairs) group by doc_id
"""


def with_same_as(class_name: str, view: str) -> str:
    if class_name not in BILL_CLASSES:
        return view
    return (
        f"select bill.*, same_as from ({view}) as bill left join stored.same_bills using (doc_id)"
    )
