"""Filling the queue from the orders of the coming days."""
