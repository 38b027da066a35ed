"""A policy's own cases: small made-up charts, each with the answer that it must get."""
