"""A document's bytes as text, and a scan's pages as images."""
