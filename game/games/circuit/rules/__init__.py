"""The rules of the circuit. Start reading at `step`, in race.py."""
