"""Invoices that are XML: by themselves, signed, or inside a PDF."""
