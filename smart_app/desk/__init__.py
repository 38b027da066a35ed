"""What a user does, each wired once for every door."""
