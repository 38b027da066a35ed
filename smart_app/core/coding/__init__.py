"""Whether a billing code exists, and whether the record supports it."""
