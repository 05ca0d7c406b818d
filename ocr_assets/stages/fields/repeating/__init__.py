"""The repeating tables of a class, read by their headings and their content."""
