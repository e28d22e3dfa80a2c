"""The ground, the weather and the way that wheels roll. Nothing here draws or plays.

Lengths are in metres: x runs east, y up and z south. A heading is an angle in radians, 0 toward
the north and growing as one turns right.
"""
