"""What the race looks like."""
