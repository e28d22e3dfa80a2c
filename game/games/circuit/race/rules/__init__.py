"""The rules of the race. Start reading at `step`, in race.py."""
