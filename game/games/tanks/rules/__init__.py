"""The battle's rules. `battle.step` is one tick, and the place to start reading."""
