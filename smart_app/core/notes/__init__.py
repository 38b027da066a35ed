"""Passages of note text that may bear on a criterion."""
