"""The policy language, and choosing a policy."""
