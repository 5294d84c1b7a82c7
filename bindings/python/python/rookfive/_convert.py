"""From whatever callers pass to the plain arrays and numbers that the native module takes."""

import operator
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

LARGEST = 2**63 - 1


def whole(name: str, value: SupportsIndex, least: int, most: int = LARGEST) -> int:
    number = operator.index(value)
    if not least <= number <= most:
        allowed = f"at least {least}" if most == LARGEST and number < least else f"from {least} to {most}"
        raise ValueError(f"{name} is {number}, but must be {allowed}")
    return number


def integers(name: str, values: ArrayLike) -> NDArray[Any]:
    """An array of integers. Those of a list that no dtype holds stay Python's own."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(uneven(name, values)) from None
    if array.dtype.kind in "iub":
        return array
    if isinstance(values, np.ndarray) and array.dtype != object:
        raise ValueError(f"{name} has the dtype {array.dtype}, but must hold integers")
    exact = np.asarray(values, dtype=object)
    for index, value in np.ndenumerate(exact):
        if not isinstance(value, (int, np.integer)):
            raise ValueError(f"{place(name, index)} is {value!r}, but must be an integer")  # noqa: TRY004
    return exact


def uneven(name: str, rows: Any) -> str:
    """Names the first part of a nested list whose shape is not that of its neighbours."""
    shapes = [integers(f"{name}[{index}]", row).shape for index, row in enumerate(rows)]
    usual = max(shapes[:9], key=shapes[:9].count)
    index = next((index for index, shape in enumerate(shapes) if shape != usual), 0)
    return f"{name}[{index}] has the shape {shapes[index]}, but others have {usual}"


def place(name: str, index: tuple[int, ...]) -> str:
    return f"{name}[{', '.join(str(at) for at in index)}]" if index else name


def check_range(name: str, array: NDArray[Any], least: int, most: int, meaning: str) -> None:
    if array.size and not least <= int(array.min()) <= int(array.max()) <= most:
        index = tuple(np.argwhere((array < least) | (array > most))[0]) if array.ndim else ()
        raise ValueError(f"{place(name, index)} is {array[index]}, but must be {meaning}") from None


def flat(array: NDArray[Any], dtype: type[np.generic]) -> NDArray[Any]:
    """The numbers in one aligned row, copied only if they are not so already."""
    row = np.ascontiguousarray(array, dtype=dtype).reshape(-1)
    return row if row.flags.aligned else row.copy()
