"""Keeps every stage's table up to date with the ledger."""
