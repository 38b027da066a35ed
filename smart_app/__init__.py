"""Chartproof: prior-authorization letters that say only what the chart proves."""
