"""The mega ramps: a wooden track above the clouds, against the clock."""
