"""The memory of `expand` on a document, against that on its first tenth.

python benchmarks/expand.py MODEL DOCUMENT [OPTION]...
"""

import sys
import tempfile
from pathlib import Path

from measure import measure


def main(model: str, document: str, *options: str) -> None:
    whole, peaks = Path(document).read_text(encoding="utf-8"), []
    with tempfile.TemporaryDirectory() as folder:
        for text in whole[: len(whole) // 10], whole:
            (path := Path(folder, "document.txt")).write_text(text, encoding="utf-8")
            cost = measure([sys.executable, "-m", "acrowiki", "expand", model, "--file", path, *options])
            peaks.append(cost.allocated)
            sizes = f"{cost.allocated / 1e6:,.0f} MB allocated, {cost.memory / 1e6:,.0f} MB with mapped files"
            print(f"{path.stat().st_size:,} bytes: {sizes}, {cost.cpu:.0f} s of CPU")
    print(f"Allocated for ten times the text: {peaks[1] / peaks[0]:.2f} times")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
