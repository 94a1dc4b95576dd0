"""Times commands and browser actions, and prints them as one table."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from core.domain.files import ROOT
from tests.browser.studio import clean_environment

SCIBOOKLET = [sys.executable, "-P", str(ROOT / "core" / "launch.py")]


def peak_megabytes(pid):
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return found and int(found[1]) / 1024


class Table:
    def __init__(self):
        self.seconds = {}
        print("| What | Seconds | Peak MB | Ratio |\n|---|---|---|---|", flush=True)

    def add(self, name, seconds, megabytes=None, against=(), cpu_s=None):
        """`against` names earlier rows to give a ratio to."""
        self.seconds[name] = seconds
        ratios = [f"{seconds / self.seconds[other]:.2f} × {other}" for other in against if other in self.seconds]
        ratios += [f"{cpu_s:.1f} s of CPU"] if cpu_s else []
        print(
            f"| {name} | {seconds:.2f} | {f'{megabytes:.0f}' if megabytes else ''} | {'; '.join(ratios)} |", flush=True
        )

    def command(self, name, arguments, home, against=()):
        started, cpu_s = time.perf_counter(), sum(os.times()[2:4])
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen([*map(str, arguments)], env=clean_environment(home), **quiet)
        peak = 0
        while process.poll() is None:  # The usage that wait4 reports includes this process's own peak.
            peak = peak_megabytes(process.pid) or peak
            time.sleep(0.02)
        if process.returncode:
            raise SystemExit(f"{name} ended with exit code {process.returncode}")
        self.add(name, time.perf_counter() - started, peak, against, sum(os.times()[2:4]) - cpu_s)

    @contextmanager
    def timed(self, name, against=(), pid=None):
        """With the peak memory of the process `pid` meanwhile."""
        if pid:
            Path(f"/proc/{pid}/clear_refs").write_text("5")  # Its peak starts again from what it holds now.
        started = time.perf_counter()
        yield
        self.add(name, time.perf_counter() - started, pid and peak_megabytes(pid), against)
