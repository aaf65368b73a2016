"""A private X screen for Segue's window, and what a process on it costs. Needs Xvfb and xdotool."""

import os
import re
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SEGUE = Path(os.environ.get("SEGUE", ROOT / "target/release/segue")).resolve()
PATIENCE_S = 300


class Screen:
    """Segue runs in `folder`, which lasts as long as the screen."""

    def __init__(self, folder: Path, size: str, display: str) -> None:
        self.folder = folder
        self.size = size
        self.env = os.environ | {"DISPLAY": display, "WINIT_X11_SCALE_FACTOR": "1"}

    @contextmanager
    def play(self, *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
        command = [str(SEGUE), "play", "--size", self.size, *arguments]
        with open(self.folder / "log", "w") as log:
            player = subprocess.Popen(command, cwd=self.folder, env=self.env, stderr=log)
        try:
            yield player
            if player.poll() is not None:
                log_end = (self.folder / "log").read_text()[-2000:]
                raise SystemExit(f"segue ended with status {player.returncode}:\n{log_end}")
        finally:
            player.kill()
            player.wait()

    def top_row(self) -> bytes:
        """One just under the top edge."""
        return self.row(2)

    def row(self, number: int) -> bytes:
        """Blue, green, red and a spare byte for each pixel."""
        with open(self.folder / "Xvfb_screen0", "rb") as dump:
            header = struct.unpack(">25I", dump.read(100))
            row_length = header[12]
            dump.seek(header[0] + 12 * header[19] + number * row_length)
            return dump.read(row_length)

    def xdotool(self, words: str) -> None:
        subprocess.run(["xdotool", *words.split()], env=self.env, check=True, timeout=PATIENCE_S)


@contextmanager
def open_screen(size: str) -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder:
        options = f"-displayfd 1 -screen 0 {size}x24 -nolisten tcp -nocursor -noreset"
        command = ["Xvfb", *options.split(), "-fbdir", folder]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                assert server.stdout
                display = f":{server.stdout.readline().strip()}"
                yield Screen(Path(folder), size, display)
            finally:
                server.terminate()


def wait(holds: Callable[[], bool]) -> float:
    """Returns the seconds that it took."""
    start = time.monotonic()
    while not holds():
        if time.monotonic() - start > PATIENCE_S:
            raise SystemExit(f"nothing changed in {PATIENCE_S} seconds")
        time.sleep(0.005)
    return time.monotonic() - start


def mebibytes(pid: int, kind: str = "VmRSS") -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(rf"{kind}:\s*(\d+)", status)[0]) // 1024


def processor_seconds(pid: int, of_main_thread: bool = False) -> float:
    folder = Path(f"/proc/{pid}/task/{pid}" if of_main_thread else f"/proc/{pid}")
    user_and_system_ticks = (folder / "stat").read_text().split()[13:15]
    return sum(map(int, user_and_system_ticks)) / os.sysconf("SC_CLK_TCK")
