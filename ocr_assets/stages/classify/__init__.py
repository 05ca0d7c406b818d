"""Which class a document belongs to."""
