"""The SQL behind `same_as`: which rows of `receipts` and `invoices` are one bill."""

from ocr_assets.classes.fields import BILL_CLASSES

_SHAPES_OF_OWN_CODES = r"""[
    regexp_replace(regexp_replace(code, '\D', 'A', 'g'), '\d', '9', 'g')
    for code in {one}.clear_codes if code not in {other}.codes
]"""
# A misread word is still near the right one, and a space may be lost or added.
_OWN_WORDS = """[
    word for word in {one}.clear_words
    if not contains(array_to_string({other}.words, ''), word) and [
        near for near in {other}.words
        if 3 * levenshtein(word, near) <= length(word) or contains(word, near)
    ] = []
]"""

# Two bills that are wrongly joined lose money, and two copies left apart are easy to see. So a
# pair needs a shared number or time, and whatever clearly differs keeps it apart. A code or word
# that only one has may be cut off or unread in the other. E-invoices have no words, and are exact.
# Of twins, which agree in everything, only the first is compared: pairs of them would be many.
SAME_BILLS = r"""
with valued as (
    select doc_id, part,
        any_value(try_cast(value as decimal(18, 3))) filter (where name = 'total') as total,
        any_value(value) filter (where name = 'date') as day,
        any_value(letters) filter (where name = 'sender') as sender,
        any_value(letters) filter (where name = 'sender_tax_id') as tax_id,
        any_value(regexp_extract_all(lower(value), '\pL|\pN+')) filter (where name = 'number')
            as number,
        any_value(value) filter (where name = 'currency') as currency
    from (
        select *, regexp_replace(lower(strip_accents(value)), '[^\pL\pN]', '', 'g') as letters
        from main.fields
        where name in ('total', 'date', 'sender', 'sender_tax_id', 'number', 'currency')
    )
    group by doc_id, part
), all_bills as materialized (
    select valued.*, times, codes, clear_codes, words, clear_words,
        {{'doc_id': doc_id, 'part': part}} as bill, (sequence::bigint << 32) + part as arrival,
        arg_min(bill, arrival) over (
            partition by total, day, sender, tax_id, number, currency,
                hash(times, codes, clear_codes, words, clear_words)
        ) as first_twin
    from valued
    join (select * replace (coalesce(part, 0) as part) from stored.bill_codes) using (doc_id, part)
    join stored.ledger using (doc_id)
    where batch is not null
), bills as materialized (
    from all_bills where bill = first_twin
), alike as materialized (
    select later, earlier
    from bills as later join bills as earlier using (total, day)
    where earlier.arrival < later.arrival
        and coalesce(later.number = earlier.number, list_has_any(later.times, earlier.times))
        and coalesce(later.currency = earlier.currency, true)
        and coalesce(
            contains(later.tax_id, earlier.tax_id) or contains(earlier.tax_id, later.tax_id), true
        )
        and if(
            later.words = [] and earlier.words = [],
            later.sender = earlier.sender,
            jaro_winkler_similarity(later.sender, earlier.sender) >= 0.9
                or contains(later.sender, earlier.sender) or contains(earlier.sender, later.sender)
        )
        and (list_has_all(later.times, earlier.times) or list_has_all(earlier.times, later.times))
        and not list_has_any({later_codes}, {earlier_codes})
), pairs as (
    select later.bill, earlier.bill as original, earlier.arrival
    from alike where {later_words} = [] or {earlier_words} = []
), copies as (
    select bill as first_twin, arg_min(original, arrival) as original
    from pairs anti join pairs as copy on copy.bill = pairs.original group by bill
)
select doc_id, part, coalesce(original, nullif(first_twin, bill)) as same_as
from all_bills left join copies using (first_twin)
where total is not null and day is not null and sender is not null
    and (number is not null or times != [])
""".format(
    later_codes=_SHAPES_OF_OWN_CODES.format(one="later", other="earlier"),
    earlier_codes=_SHAPES_OF_OWN_CODES.format(one="earlier", other="later"),
    later_words=_OWN_WORDS.format(one="later", other="earlier"),
    earlier_words=_OWN_WORDS.format(one="earlier", other="later"),
)


def with_same_as(class_name: str, view: str, part: str) -> str:
    if class_name not in BILL_CLASSES:
        return view
    return f"""
        select bill.* exclude ({part}), copy.same_as.doc_id as same_as, bill.{part},
            copy.same_as.part as same_as_part
        from ({view}) as bill
        left join stored.same_bills as copy on copy.doc_id = bill.doc_id and copy.part = bill.{part}
    """
