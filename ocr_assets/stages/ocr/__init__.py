"""OCR engines, and setting a page upright for them."""
