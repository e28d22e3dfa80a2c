"""What the city looks like."""
