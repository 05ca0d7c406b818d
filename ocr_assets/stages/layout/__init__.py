"""Regions, reading order, tables and forms, from words, boxes and ruling lines."""
