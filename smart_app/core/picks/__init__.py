"""Evidence that a person picks, for a case that has no policy."""
