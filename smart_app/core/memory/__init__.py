"""A payer's answers, the patterns in them, and its packet checklist."""
