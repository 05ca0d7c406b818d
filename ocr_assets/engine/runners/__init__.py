"""Runners map a executor over tasks and know nothing else."""
