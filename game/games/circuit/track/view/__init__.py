"""What the grand track looks like."""
