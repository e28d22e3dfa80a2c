"""The race: three laps of an oval against eleven rivals."""
