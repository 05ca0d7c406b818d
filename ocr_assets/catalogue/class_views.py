"""One typed view for each class with fields, generated from its YAML."""

from collections.abc import Mapping

from ocr_assets.catalogue.quoting import identifier, literal
from ocr_assets.classes.loading import DocumentClass

_SQL_TYPES = {"amount": "decimal(18, 2)", "date": "date"}


def class_views(classes: Mapping[str, DocumentClass]) -> dict[str, str]:
    """The SQL of each view, by table name."""
    return {each.table or f"{each.name}s": _view(each) for each in classes.values() if each.fields}


def _view(document_class: DocumentClass) -> str:
    columns = ", ".join(
        f"try_cast(any_value(value) filter (where fields.name = {literal(name)}) "
        f"as {_SQL_TYPES.get(field.type, 'varchar')}) as {identifier(name)}"
        for name, field in document_class.fields.items()
    )
    return f"""
        select doc_id, documents.upload_date, path, {columns},
            coalesce(bool_or(needs_review), false) as needs_review
        from main.documents left join main.fields using (doc_id)
        where label = {literal(document_class.name)}
        group by doc_id, documents.upload_date, path
    """
