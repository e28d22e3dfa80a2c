"""What the stunt park looks like."""
