"""The few array moves that the pipeline is made of.

In a browser, arithmetic costs 0.7 ns an element, even on one column of a table. Fetching or
repeating a row costs about 5 ns, however wide it is. So each stage keeps its data as the rows of
one table, moves whole rows, and computes on single columns of one type: mixed types and
two-dimensional arithmetic both go through a slower path.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

type Array = NDArray[Any]

F32, I32 = np.float32, np.int32
_COUNTING: dict[type, Array] = {kind: np.arange(2**18, dtype=kind) for kind in (I32, F32)}


def count_to(length: int, dtype: type = I32) -> Array:
    """0, 1, 2… without making them anew. Do not write to the result."""
    counting = _COUNTING[dtype]
    return counting[:length] if length <= len(counting) else np.arange(length, dtype=dtype)


def rows(table: Array, index: Array) -> Array:
    """`table[index]`. Wrapping is the mode that skips numpy's slow check of each index."""
    return table.take(index, 0, mode="wrap")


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
    result: Array = np.add.accumulate(counts, dtype=I32) - counts
    return result


def ranges(firsts: Array, counts: Array) -> Array:
    """`range(first, first + count)` for each pair, end to end."""
    numbers: Array = (firsts - heads(counts)).repeat(counts)
    numbers += count_to(len(numbers))
    return numbers


def between(values: Array, low: ArrayLike, high: ArrayLike) -> Array:
    """`clip`, which is slow to call."""
    result: Array = np.minimum(np.maximum(values, low), high)
    return result


def cross(a: Array | list[Array], b: Array | list[Array]) -> Array:
    """The cross product of vectors laid out as [axis, ...]."""
    product = np.empty((3, len(a[0])), F32)
    for axis, (one, other) in enumerate(((1, 2), (2, 0), (0, 1))):
        np.subtract(a[one] * b[other], a[other] * b[one], out=product[axis])
    return product


def normals(corners: Array) -> Array:
    """Of polygons laid out as [corner, axis, ...]: the cross product of their diagonals."""
    return cross(*([corners[n + 2, i] - corners[n, i] for i in range(3)] for n in (0, 1)))


def unit(vectors: Array) -> Array:
    result: Array = vectors / (np.sqrt(dot(vectors, vectors)) + 1e-20)
    return result


def dot(a: Array, b: Array | Sequence[float]) -> Array:
    result: Array = a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
    return result
