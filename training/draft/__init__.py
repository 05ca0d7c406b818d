"""Training of the draft networks. It needs `pip install torch wordfreq`."""
