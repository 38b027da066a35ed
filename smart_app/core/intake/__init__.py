"""A patient's question or an admission note, as typed fields for a person to confirm."""
