"""What commands do with a store."""
