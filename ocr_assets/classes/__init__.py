"""Document classes as YAML: their cues and their fields."""
