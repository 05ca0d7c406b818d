"""The SQL that lays corrections over a file's parts, and over their classes and fields."""

from ocr_assets.model.parts import MOST_OF_A_BOX

_COVERS = """
greatest(least({one}.x1, {other}.x1) - greatest({one}.x0, {other}.x0), 0)
    * greatest(least({one}.y1, {other}.y1) - greatest({one}.y0, {other}.y0), 0)
    >= {share} * ({other}.x1 - {other}.x0) * ({other}.y1 - {other}.y0)
"""


def _covers(one: str, other: str) -> str:
    return _COVERS.format(one=one, other=other, share=MOST_OF_A_BOX)


# A correction belongs to the part that it was made on, whatever number that has now. A class or a
# field also holds when more is joined to that part's end (see Extent.continues). After a split, a
# field goes with the words that were picked for it. Any other is set aside, and has no part.
CORRECTIONS = f"""
with correction as materialized (
    select *, row_number() over () as id from ({{stored}})
), part as materialized (
    select *, count(*) over (partition by doc_id) = 1 as is_whole
    from stored.parts semi join correction using (doc_id)
), placed as (
    select id,
        min(part) filter (where if(
            extent is null,
            is_whole,
            first_page = extent.first_page and last_page >= extent.last_page
                and {_covers("part", "extent")}
                and extent.x1 - (extent.x1 - extent.x0) / {MOST_OF_A_BOX} <= part.x0
                and extent.y1 - (extent.y1 - extent.y0) / {MOST_OF_A_BOX} <= part.y0
                and (
                    kind in ('class', 'field')
                    or last_page = extent.last_page and {_covers("extent", "part")}
                )
        )) as own,
        min(part) filter (
            where kind = 'field' and page between first_page and last_page
                and {_covers("part", "correction")}
        ) as with_words
    from correction join part using (doc_id) group by id
)
select doc_id, upload_date,
    case
        when kind = 'boundary' then null
        when placed.id is null and extent is null then 0
        else coalesce(own, with_words)
    end as part,
    correction.* exclude (doc_id, id)
from correction
join stored.ledger using (doc_id)
left join placed using (id)
where batch is not null
"""

_LATEST = """
from main.corrections where kind = '{kind}' and part is not null
qualify row_number() over (partition by doc_id, part, name order by corrected_at desc) = 1
"""

_WITH_CORRECTED_CLASS = """
replace (
    coalesce(correction.value, label) as label,
    case when correction.value is null then score else 1 end as score,
    case when correction.value is null then evidence else 'corrected' end as evidence
), correction.value is not null as corrected
"""

_CLASSIFIED_DOCS = f"""
select stored.* {_WITH_CORRECTED_CLASS}
from ({{stored}}) as stored
left join (from main.corrections where kind = 'class' and extent is null) as correction
    using (doc_id)
"""

# Until the stage has seen a file, as in a store of an earlier release, the file is one part.
_PARTS = f"""
with part as (
    from ({{stored}})
    union all by name
    select doc_id, file.upload_date, 0 as part, label, score, evidence, 1 as first_page,
        pages::integer as last_page, false as needs_review, '' as reason,
        []::integer[] as doubtful_pages, 0::float as x0, 0::float as y0, 1::float as x1,
        1::float as y1
    from stored.classified_docs as file
    join stored.ledger using (doc_id)
    anti join stored.parts using (doc_id)
    where batch is not null
)
select part.* {_WITH_CORRECTED_CLASS}
from part left join ({_LATEST.format(kind="class")}) as correction using (doc_id, part)
"""

_FIELDS = f"""
with corrected as ({_LATEST.format(kind="field")}),
set_aside as (
    select doc_id, name, min(coalesce(extent.first_page, 1)) as first_page,
        max(coalesce(extent.last_page, 1e9)) as last_page
    from main.corrections where kind = 'field' and part is null group by all
)
select field.* replace (
    needs_review or set_aside.name is not null as needs_review,
    reason || if(
        set_aside.name is null, '', '; but a correction from before the file was split is set aside'
    ) as reason
), false as corrected
from ({{stored}}) as field
anti join corrected using (doc_id, part, name)
left join set_aside on set_aside.doc_id = field.doc_id and set_aside.name = field.name
    and field.page between first_page and last_page
union all by name
select doc_id, upload_date, part, name, value, text, page, x0, y0, x1, y1, 1::float as confidence,
    false as needs_review, 'corrected' as reason, true as corrected
from corrected where value is not null
"""

OVERLAYS = {"classified_docs": _CLASSIFIED_DOCS, "parts": _PARTS, "fields": _FIELDS}
"""By table. `{stored}` stands for the query of its stored rows."""
