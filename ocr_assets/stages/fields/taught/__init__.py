"""Fields that `train` has learned from their values."""
