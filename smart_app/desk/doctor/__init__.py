"""Testing a registration step by step. Nothing that it reports comes from a chart."""
