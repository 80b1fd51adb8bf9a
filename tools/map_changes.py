"""Keep three bots on a real server through many changes of map, and watch the memory of `join`.

python tools/map_changes.py [--changes 200]
"""

import argparse
import subprocess
import sys

import psutil

from neurofrag.quake3.server import HOST, Server

MAPS = ("oa_dm1", "oa_dm4", "aggressor", "dm4ish")
BOTS = ("champion", "expert", "ut2")
MB = 1 << 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--changes", type=int, default=200)
    changes = parser.parse_args().changes
    with Server(MAPS[0]) as server:
        command = [sys.executable, "-m", "neurofrag", "join", f"{HOST}:{server.port}", *BOTS, "--stay"]
        join = psutil.Popen(command, stderr=subprocess.DEVNULL)
        try:
            since = 0
            for change in range(changes + 1):
                for number in range(len(BOTS)):
                    server.wait_for(f"^ClientBegin: {number}", since, seconds=300)
                if change % 20 == 0:
                    print(f"{change} changes: {join.memory_info().rss / MB:.1f} MB, {join.num_fds()} files", flush=True)
                since = len(server.log)
                server.send(f"map {MAPS[(change + 1) % len(MAPS)]}")
        finally:
            join.terminate()
            join.wait()


if __name__ == "__main__":
    main()
