"""Time each further questioned signature through the API, and the growth with the number of references.

python -m tools.benchmarks.batches SCRATCH_FOLDER [CORPUS_FOLDER]
"""

import sys
import time
from pathlib import Path

import numpy as np
from PIL import Image

import examiner
from tools.benchmarks.inputs import crops, on_forms, processor_time, questioned, seconds, tell


def timed(references, others):
    """Return the wall time and the processor time of one comparison."""
    wall, cpu = time.perf_counter(), processor_time()
    examiner.compare(references, others)
    return np.array([time.perf_counter() - wall, processor_time() - cpu])


def each_further(name, cases):
    """Time one questioned signature and all of them, against Pillow's decoding."""
    few = many = decoding = count = 0
    for references, others in cases:
        few += timed(references, others[:1])
        many += timed(references, others)
        decoding += seconds(lambda: [Image.open(path).load() for path in others[1:]], 3)  # noqa: B023
        count += len(others) - 1
    wall, cpu = many - few
    tell(f"10 references and 1 questioned, {name}", f"{few[0] / len(cases):.2f} s")
    times = f"{1000 * wall / count:.0f} ms (CPU {1000 * cpu / count:.0f} ms, {cpu / wall:.1f} cores)"
    tell(f"Each further questioned signature, {name}", f"{times}; {wall / decoding:.0f} decodes")


def main(folder, corpus=None):
    ten, one = crops(folder, 10), questioned(folder, 1)
    examiner.compare(ten, one)  # It loads the libraries.
    if corpus:
        writers = [
            sorted(writer.glob("*/*"), key=lambda path: (path.parent.name != "genuine", path.name))
            for writer in sorted(Path(corpus).iterdir())[-8:]
        ]
        name = Path(corpus).name
        each_further(f"{name}, 8 writers apart", [(paths[:10], paths[10:]) for paths in writers])
        everyone = [path for paths in writers for path in paths]
        each_further(f"{name}, one batch of mostly other names", [(everyone[:10], everyone[10:])])
    each_further("synthetic", [(ten, questioned(folder, 60))])
    each_further("on a form", [(ten, on_forms(folder, 30))])
    few, many = (timed(crops(folder, count), one)[0] for count in (20, 200))
    tell("From 20 to 200 references", f"{few:.2f} to {many:.2f} s, {many / few:.0f} times")


if __name__ == "__main__":
    main(*sys.argv[1:])
