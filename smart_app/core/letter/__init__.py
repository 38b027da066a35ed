"""Findings -> cited sentences, and checking citations."""
