"""The cases of benchmarks/everything.py. Each yields rows of a name, a result and a ratio."""
