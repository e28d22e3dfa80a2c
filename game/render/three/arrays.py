"""The few array moves that the pipeline is made of.

In a browser, arithmetic costs 0.7 ns an element, even on one column of a table. Fetching or
repeating a row costs about 5 ns, however wide it is. So each stage keeps its data as the rows of
one table, and moves whole rows. A call costs as much as a thousand elements, so short arrays are
stacked, as [axis, polygon] for instance, and computed together.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

type Array = NDArray[Any]

F32, I32, I64 = np.float32, np.int32, np.int64
_COUNTING: dict[type, Array] = {kind: np.arange(2**18, dtype=kind) for kind in (I32, F32)}


def fixed(value: float, dtype: type = F32) -> Array:
    """A constant, ready for numpy: a Python number would be converted again at each use."""
    return np.array(value, dtype)


ZERO, HALF, ONE, TINY = map(fixed, (0, 0.5, 1, 1e-20))
NIL, UNIT = fixed(0, I32), fixed(1, I32)


def count_to(length: int, dtype: type = I32) -> Array:
    """0, 1, 2… without making them anew. Do not write to the result."""
    counting = _COUNTING[dtype]
    return counting[:length] if length <= len(counting) else np.arange(length, dtype=dtype)


def rows(table: Array, index: Array) -> Array:
    """`table[index]`. Wrapping is the mode that skips numpy's slow check of each index."""
    return table.take(index, 0, None, "wrap")


def as_numbers(table: Array) -> Array:
    """A table of four columns with each row as one number, which numpy moves twice as fast."""
    return table.view(np.complex128).ravel()


def short_rows(table: Array, index: Array) -> Array:
    """`rows`, for a table of four columns."""
    found: Array = as_numbers(table)[index.ravel()]
    return found.view(table.dtype).reshape(*index.shape, 4)


def columns(table: Array, index: Array) -> Array:
    """The same rows, laid out as [column, row]."""
    return table.take(index, 0, None, "wrap").T.copy()


def where(condition: Array) -> Array:
    return condition.nonzero()[0]


def table(*columns: ArrayLike, dtype: type = F32) -> Array:
    """Columns side by side. The first gives the length; others may be single values."""
    result: Array = np.empty((len(columns[0]), len(columns)), dtype)  # type: ignore[arg-type]
    for number, column in enumerate(columns):
        result[:, number] = column
    return result


def heads(counts: Array) -> Array:
    """Where each group begins, if groups of these sizes are laid end to end."""
    result: Array = np.add.accumulate(counts, 0, I32) - counts
    return result


def ranges(firsts: Array, counts: Array) -> Array:
    """`range(first, first + count)` for each pair, end to end."""
    numbers: Array = (firsts - heads(counts)).repeat(counts)
    numbers += count_to(len(numbers))
    return numbers


def expand(table: Array, column: int, firsts: Array, counts: Array) -> tuple[Array, Array]:
    """Each row `count` times over, and beside it `ranges`, for which the table lends a column."""
    np.subtract(firsts, heads(counts), table.view(I32)[:, column])
    copies = table.repeat(counts, 0)
    return copies, copies.view(I32)[:, column] + count_to(len(copies))


def between(values: Array, low: ArrayLike, high: ArrayLike) -> Array:
    """`clip`, which is slow to call."""
    raised: Array = np.maximum(values, low)
    result: Array = np.minimum(raised, high)
    return result


def cross(a: Array, b: Array) -> Array:
    """The cross product of vectors laid out as [axis, ...]."""
    ax, ay, az, bx, by, bz = a[0], a[1], a[2], b[0], b[1], b[2]
    return np.array([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx])


def dot(a: Array, b: Array) -> Array:
    """Of vectors laid out as [axis, ...]."""
    result: Array = np.add.reduce(a * b)
    return result


def unit(vectors: Array) -> Array:
    result: Array = vectors / (np.sqrt(dot(vectors, vectors)) + TINY)
    return result
