"""The workshop, where a pupil edits a game and runs it. The page loads it on demand."""
