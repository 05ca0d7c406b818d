"""Language, entities, key phrases and clean text."""
