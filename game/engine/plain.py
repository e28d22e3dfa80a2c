"""Between our dataclasses and plain JSON data. Reading checks every type, and runs no code."""

import math
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeAliasType, cast, get_args, get_origin, get_type_hints

import numpy as np

type Plain = bool | int | float | str | list[Plain] | dict[str, Plain] | None

ATOMS = frozenset({NoneType, bool, int, float, str})


def to_plain(value: Any) -> Any:
    """Dataclasses become dicts, tuples and sets become lists, and enums become their values."""
    if type(value) in ATOMS:
        return value
    match value:
        case Enum():
            return value.value
        case int() | float() | str():
            return value
        case np.ndarray():
            return value.tolist()
        case list() | tuple():
            return [to_plain(item) for item in value]
        case set() | frozenset():
            return [to_plain(item) for item in sorted(value)]
        case dict() if all(isinstance(key, str) for key in value):
            return {to_plain(key): to_plain(item) for key, item in value.items()}
        case dict():  # JSON's keys can only be text
            return [to_plain(pair) for pair in value.items()]
    return {entry.name: to_plain(getattr(value, entry.name)) for entry in fields(value)}


def from_plain[T](kind: type[T], data: object) -> T:
    """The reverse of `to_plain`. Raises ValueError if the data does not have that shape."""
    try:
        return cast("T", _read(kind, data))
    except (TypeError, OverflowError) as error:
        raise ValueError(error) from error


_hints = cache(get_type_hints)


def _read(kind: Any, data: Any) -> Any:
    if kind is Plain:
        return data
    if kind is np.ndarray:
        return np.array(_read(list[float], data))
    if isinstance(kind, TypeAliasType):
        return _read(kind.__value__, data)
    if origin := get_origin(kind):
        return _read_compound(origin, get_args(kind), data)
    if is_dataclass(kind) and isinstance(kind, type) and isinstance(data, dict):
        hints = _hints(kind)
        return kind(**{name: _read(hints.get(name, Plain), item) for name, item in data.items()})
    if issubclass(kind, Enum) or (issubclass(kind, str) and isinstance(data, str)):
        return kind(data)
    if issubclass(kind, tuple):  # a NamedTuple
        return kind(*_read_compound(tuple, tuple(_hints(kind).values()), data))
    if kind is float and isinstance(data, int | float) and math.isfinite(data):
        return data
    if kind is int and isinstance(data, float) and data.is_integer():  # JSON has one kind of number
        return int(data)
    if kind in (int, bool, NoneType) and type(data) is kind:
        return data
    raise TypeError(f"expected {kind.__name__}, found {data!r:.40}")


def _read_compound(origin: Any, parts: tuple[Any, ...], data: Any) -> Any:
    if origin is Literal and data in parts:
        return data
    if origin is UnionType:
        for part in parts:
            try:
                return _read(part, data)
            except TypeError, ValueError:
                continue
    elif origin is dict and isinstance(data, dict | list):
        pairs = data.items() if isinstance(data, dict) else data
        return {_read(parts[0], key): _read(parts[1], item) for key, item in pairs}
    elif origin is tuple and parts[-1] is not ... and isinstance(data, list):
        return tuple(_read(part, item) for part, item in zip(parts, data, strict=True))
    elif origin in (list, tuple, set, frozenset) and isinstance(data, list):
        return origin(_read(parts[0], item) for item in data)
    raise TypeError(f"expected {origin.__name__}, found {data!r:.40}")
