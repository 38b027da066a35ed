"""Checking billing codes."""
