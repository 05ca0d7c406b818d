"""A document as Markdown, whole or in chunks, from the rows of the layout stages."""
