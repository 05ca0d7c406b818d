"""The inbox and the store, in a folder or a bucket."""
