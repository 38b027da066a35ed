"""Policy + chart + order -> findings."""
