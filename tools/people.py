"""Write the window features of recorded people, which `motion` fits its classifier on.

python tools/people.py MOTION.csv[.gz]... > src/neurofrag/recordings/people.csv
"""

import sys

import numpy as np

from neurofrag.recordings.windows import FEATURES, window_features

if __name__ == "__main__":
    print(",".join(["person", *FEATURES]))
    for person, path in enumerate(sys.argv[1:]):
        rows = np.loadtxt(path, delimiter=",", skiprows=1)
        segments = np.split(rows[:, 1:], np.flatnonzero(np.diff(rows[:, 0])) + 1)
        np.savetxt(sys.stdout, window_features(segments), f"{person}" + ",%.3g" * len(FEATURES))
