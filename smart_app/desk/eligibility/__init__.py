"""Asking a payer whether a patient is covered, and what follows from its answer."""
