"""Typed fields and line items."""
