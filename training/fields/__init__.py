"""Fit the weights that choose the fields of receipts and invoices."""
