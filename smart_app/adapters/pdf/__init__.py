"""The packet as a PDF."""
