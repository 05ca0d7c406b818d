"""The documents of samples/. Each function gives the bytes of a file, and its truth."""
