"""Typed values in plain text: finding them, and writing them in one normal form."""
