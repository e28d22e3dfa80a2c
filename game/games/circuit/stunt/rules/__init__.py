"""The rules of the stunt park. Start reading at `step`, in stunt.py."""
