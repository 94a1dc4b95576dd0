"""The `scibooklet` command: the studio, or with arguments the command line."""

import atexit
import gc
import sys
from pathlib import Path


def main() -> None:
    root = Path(__file__).resolve().parents[1]
    sys.path.insert(0, str(root))  # Installed, everything sits under one package, but the code says `from core...`.
    if sys.argv[1:]:
        # A command mostly loads tables that it keeps. Searching those for garbage would take a third of its time.
        gc.set_threshold(1_000_000)
        atexit.register(gc.freeze)
        from core.cli import run
        from core.cli.console import hear_interrupts

        hear_interrupts()
        sys.exit(run(sys.argv[1:]))
    from streamlit.web import cli

    cli.main(["run", str(root / "app.py")], prog_name="scibooklet")


if __name__ == "__main__":
    main()
