"""Write a store's documents as files that other programs read."""
