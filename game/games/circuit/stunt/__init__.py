"""The stunt park: loops, kickers, tunnels and piles of boxes, with no clock."""
