"""Time every stage and command, each beside its yardstick in the same run.

    python -m benchmarks.everything FOLDER [FOLDER ...] [--only CASE ...] [--scale 0.1]

The folders supply the scans; all other inputs are generated. Keep the machine otherwise idle.
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.cases import growth, serving, throughput
from benchmarks.cases.bench import Bench

CASES = {case.__name__: case for module in (throughput, growth, serving) for case in module.CASES}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--only", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies every input's size")
    options = parser.parse_args()
    print("| Case | Result | Ratio |\n|---|---|---|")
    for name in options.only:
        with tempfile.TemporaryDirectory() as folder:
            for row in CASES[name](Bench(Path(folder), options.folders, options.scale)):
                print(f"| {' | '.join(map(str, row))} |", flush=True)


if __name__ == "__main__":
    main()
