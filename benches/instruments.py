"""What reads a window's time off its picture, listens to it, and steers it. Needs PulseAudio."""

import socket
import struct
import subprocess
from array import array
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path

from screen import PATIENCE_S, ROOT, Screen, wait

RATE = 48_000
TICK = r"aevalsrc=0.5*sin(2*PI*1000*t)*lt(mod(t\,1)\,0.02):s=44100"
GAUGE = """struct Params {
    level: f32, // = 0
}
fn effect(pixel: Pixel, params: Params) -> Pixel {
    var out = pixel;
    let hand = f32(pixel.uv.x < fract(frame.time + 0.5));
    out.color = select(pixel.color, vec3f(hand, params.level, 0.0), pixel.uv.y < 0.1);
    return out;
}
"""


def read_gauge(screen: Screen) -> tuple[float, bool]:
    """The picture's seconds from the nearest whole one, and whether its level is high."""
    row = screen.top_row()
    reds = row[2::4]
    return sum(red > 128 for red in reds) / len(reds) - 0.5, row[9] > 128


class Controller:
    """Sends OSC to a port of this machine that was free a moment ago."""

    def __init__(self) -> None:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.bind(("127.0.0.1", 0))
            self.port: int = probe.getsockname()[1]
        self.socket = socket.socket(type=socket.SOCK_DGRAM)

    def send(self, address: str, value: float) -> None:
        padded = address.encode() + bytes(4 - len(address) % 4)
        packet = padded + b",f\0\0" + struct.pack(">f", value)
        self.socket.sendto(packet, ("127.0.0.1", self.port))


def write_sound(path: Path, source: str, seconds: float) -> None:
    options = f"-v error -f lavfi -i {source} -t {seconds} -ac 2"
    subprocess.run(["ffmpeg", *options.split(), path], check=True)


@contextmanager
def sound_server(screen: Screen) -> Iterator[None]:
    """A private server with no hardware, which all that runs on the screen then plays to."""
    address = screen.folder / "pulse-socket"
    screen.env |= {
        "PULSE_SERVER": f"unix:{address}",
        "ALSA_CONFIG_PATH": str(ROOT / "tests/it/alsa.conf"),
        "XDG_RUNTIME_DIR": str(screen.folder),
        "XDG_CONFIG_HOME": str(screen.folder),
    }
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm"]
    command += ["-L", f"module-null-sink sink_name=out rate={RATE}"]
    command += ["-L", f"module-native-protocol-unix auth-anonymous=1 socket={address}"]
    with subprocess.Popen(command, env=screen.env, stderr=subprocess.DEVNULL) as server:
        try:
            wait(address.exists)
            yield
        finally:
            server.terminate()
    address.unlink(missing_ok=True)


def ticks(screen: Screen) -> Generator[None, None, None]:
    """Yields as each tick is heard."""
    options = f"-d out.monitor --format=float32le --rate={RATE} --channels=1 --latency-msec=4"
    command = ["parec", *options.split()]
    with subprocess.Popen(
        command, env=screen.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as recorder:
        assert recorder.stdout
        quiet_samples = 0
        while chunk := recorder.stdout.read(4 * RATE // 500):
            if quiet_samples > PATIENCE_S * RATE:
                raise SystemExit(f"no tick was heard in {PATIENCE_S} seconds")
            samples = array("f", chunk)
            if max(samples) < 0.1:
                quiet_samples += len(samples)
                continue
            if quiet_samples > RATE // 2:
                yield
            quiet_samples = 0
