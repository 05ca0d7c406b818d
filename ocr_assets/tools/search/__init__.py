"""Find documents by their words, class, language and date."""
