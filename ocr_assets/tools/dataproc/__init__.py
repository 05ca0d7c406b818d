"""A Dataproc workflow template that runs the Spark runner on a cluster of its own."""
