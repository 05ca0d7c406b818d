"""Finding the documents that a file holds."""
