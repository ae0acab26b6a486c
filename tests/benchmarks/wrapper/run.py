#!/usr/bin/env python3
"""Prints what the wrapper of gpuprobe_add_test() adds to a test, with and without a GPU.

Usage: run.py [rounds]. Without a GPU, put the simulated driver's folder on LD_LIBRARY_PATH and
set SIM_GPUS=90.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def milliseconds(command):
    start = time.perf_counter()
    output_of(*command)
    return 1000 * (time.perf_counter() - start)


def main():
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 30
    with tempfile.TemporaryDirectory() as build:
        output_of("cmake", "-S", Path(__file__).parent / "project", "-B", build)
        output_of("cmake", "--build", build)
        tests = json.loads(output_of("ctest", "--test-dir", build, "--show-only=json-v1"))["tests"]
        # The commands take turns, so that drift affects them alike.
        times = [{t["name"]: milliseconds(t["command"]) for t in tests} for _ in range(rounds)]

    median = {name: statistics.median(row[name] for row in times) for name in times[0]}
    print(f"medians of {rounds} rounds")
    for name, value in median.items():
        print(f"  {name:18}{value:8.1f} ms")
    print(f"the wrapper adds {median['wrapped'] - median['bare']:.1f} ms with GPUS 0, and", end=" ")
    beyond = median["wrapped_with_gpu"] - median["bare_with_driver"]
    print(f"{beyond:.1f} ms beyond starting the driver with a GPU")


if __name__ == "__main__":
    main()
