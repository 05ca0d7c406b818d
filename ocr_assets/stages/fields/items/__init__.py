"""The tables inside a bill: its line items and its taxes."""
