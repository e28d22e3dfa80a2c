"""What the rally looks like."""
