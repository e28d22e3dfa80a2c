"""The city: a town with traffic, shops, jobs and police, and three airports."""
