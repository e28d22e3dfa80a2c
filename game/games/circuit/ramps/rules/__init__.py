"""The rules of the mega ramps. Start reading at `step`, in ramps.py."""
