"""What the mega ramps look like."""
