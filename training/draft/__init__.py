"""Training of the draft networks. It needs `pip install torch faker`, on Debian 12."""
