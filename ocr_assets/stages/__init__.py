"""Plain functions from documents to rows. They know neither Dagster nor the store."""
