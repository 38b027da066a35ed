"""Asking a payer by X12 270, reading its 271, and what the answer allows."""
