"""A model's four jobs. Code checks all that it returns."""
