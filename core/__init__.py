"""Everything that SciBooklet does, apart from drawing its pages."""

import os

# Read as NumPy loads. Its sums here are small, and its threads spin while they wait, on cores that others need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
