"""A local web page on which to check documents and to correct them."""
