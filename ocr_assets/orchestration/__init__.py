"""The Dagster shell around the pipeline."""
