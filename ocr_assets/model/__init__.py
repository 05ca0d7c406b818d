"""Boxes, pages, documents and the stage contract."""
