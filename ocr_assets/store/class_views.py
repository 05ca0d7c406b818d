"""One typed view for each class with fields, generated from its YAML."""

from collections.abc import Mapping

from ocr_assets.classes.loading import DocumentClass
from ocr_assets.classes.tables import part_column
from ocr_assets.store.check_views import with_failed_checks
from ocr_assets.store.quoting import identifier, literal
from ocr_assets.store.row_views import SQL_TYPES
from ocr_assets.store.same_bills import with_same_as


def class_views(classes: Mapping[str, DocumentClass]) -> dict[str, str]:
    """The SQL of each view, by table name."""
    return {
        document_class.table or f"{document_class.name}s": with_same_as(
            document_class.name,
            with_failed_checks(document_class, _view(document_class)),
            part_column(document_class.fields),
        )
        for document_class in classes.values()
        if document_class.fields or document_class.has_checks
    }


def _view(document_class: DocumentClass) -> str:
    """Every column is qualified, because a field may have any column's name."""
    columns = "".join(
        f"try_cast(any_value(field.value) filter (where field.name = {literal(name)}) "
        f"as {SQL_TYPES.get(spec.type, 'varchar')}) as {identifier(name)}, "
        for name, spec in document_class.fields.items()
    )
    names = ", ".join(map(literal, document_class.fields)) or "null"
    return f"""
        select classified.doc_id, classified.upload_date, entry.path, {columns}
            {_needs_review(document_class)} as needs_review,
            classified.part as {part_column(document_class.fields)}
        from main.parts as classified
        join stored.ledger as entry on entry.doc_id = classified.doc_id and entry.batch is not null
        left join main.fields as field
            on field.doc_id = classified.doc_id and field.part = classified.part
                and field.name in ({names})
        where classified.label = {literal(document_class.name)}
        group by 1, 2, 3, classified.part
    """


def _needs_review(document_class: DocumentClass) -> str:
    """A required field is doubtful or missing. Where none is required, any doubt counts."""
    required = [literal(name) for name, spec in document_class.fields.items() if spec.required]
    if not required:
        return "coalesce(bool_or(field.needs_review), false)"
    names = ", ".join(required)
    # Someone who corrects a field to nothing has seen that it is not printed.
    return f"""
        count(distinct field.name) filter (where field.name in ({names}) and not field.needs_review)
        + (
            select count(distinct emptied.name) from main.corrections as emptied
            where emptied.doc_id = classified.doc_id and emptied.part = classified.part
                and emptied.kind = 'field' and emptied.value is null and emptied.name in ({names})
        ) < {len(required)}
    """
