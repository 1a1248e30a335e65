"""Compare handwriting by how two writers draw the same small shapes."""
