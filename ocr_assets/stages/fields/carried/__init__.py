"""Corrections that carry over to other documents from the same sender."""
