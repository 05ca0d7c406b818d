"""The SQL views over a store."""
