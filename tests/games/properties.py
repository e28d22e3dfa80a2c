"""What the arcade games' property tests share."""

from hypothesis import strategies

from game.shell.loader import load

seeds = strategies.integers(0, 999_999)


def allowed(game, setting):
    """Any value that a pupil can give to a setting, and often the largest."""
    declared = load(game).settings.declared()[setting]
    return strategies.just(declared.high) | strategies.floats(declared.low, declared.high)
