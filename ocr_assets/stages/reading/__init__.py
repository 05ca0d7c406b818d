"""From a file's bytes to its pages and their words."""
