"""Numba, with annotations that fit the calls between compiled functions, as its own do not."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit
from numba.cpython.unsafe import numbers

Function = TypeVar("Function")

trailing_zeros = cast("Callable[[int], int]", numbers.trailing_zeros)


def compiled(**options: Any) -> Callable[[Function], Function]:
    return cast("Callable[[Function], Function]", njit(**options))
