"""The server, on a clock that only a test can move: the modification time of a file."""

import os
import sys
import time
from itertools import count

from examples.web_table.__main__ import main

if __name__ == "__main__":
    # It creeps by a nanosecond a reading, or a poll in `multiprocessing` would never end.
    clock, creep = sys.argv.pop(1), count(step=1e-9)
    time.monotonic = lambda: os.stat(clock).st_mtime + next(creep)
    sys.modules["uvloop"] = None  # asyncio's own timers go by that function, and these would not.
    main()
