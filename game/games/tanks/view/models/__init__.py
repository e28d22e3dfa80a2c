"""The models of everything that moves. Each faces north and stands on y = 0."""
