"""Fit the trees that pair keys with values, on generated forms alone."""
