"""Runners map a workshop over tasks and know nothing else."""
