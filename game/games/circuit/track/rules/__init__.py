"""The rules of the grand track. Start reading at `step`, in track.py."""
