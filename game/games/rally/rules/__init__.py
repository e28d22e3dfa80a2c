"""The rules of the rally. Lengths are in metres and speeds in m/s; x runs east, and z south."""
