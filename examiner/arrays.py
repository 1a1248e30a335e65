"""Names for the array types in use. Arrays are (row, column), and so are points."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Levels = NDArray[np.uint8]
Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.integer[Any]]
