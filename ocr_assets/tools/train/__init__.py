"""Teach the classifier from labelled documents."""
