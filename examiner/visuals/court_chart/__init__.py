"""A court chart as a picture: `cutting` takes its panels from the scans, and `sheet` lays them out."""
