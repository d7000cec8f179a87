"""Writes the tables in schemas/ from upstream's checkouts and programs."""
