"""Forms: keys with their values, and tick boxes with their labels."""
