"""Tables: where they lie, their columns, their rows and their cells."""
