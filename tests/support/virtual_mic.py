"""A real virtual microphone and speaker: a private PulseAudio daemon with null sinks.

    with VirtualMic(hears_speaker=True) as mic:
        referee = subprocess.Popen([...], env=mic.env)
        mic.speak(path_or_samples)

Only child processes can use it, because PortAudio reads the environment once.
"""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from threading import Thread, Timer

import numpy as np

from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import SAMPLE_RATE, from_pcm, to_pcm

RAW = ["--raw", "--format=s16le", f"--rate={SAMPLE_RATE}", "--channels=1"]
THROUGH_PULSE = "pcm.!default { type pulse }\nctl.!default { type pulse }\n"
HEADSET = """pcm.headset {
    type asym
    capture.pcm { type pulse; device "mouth.monitor" }
    playback.pcm { type pulse; device "ears" }
}
"""
PATIENCE = 30


def without_devices(folder):
    """An environment in which a child process finds no sound device, whatever the machine has."""
    alsa = Path(folder) / "no-devices.conf"
    alsa.write_text(THROUGH_PULSE)
    return {**os.environ, "ALSA_CONFIG_PATH": str(alsa), "PULSE_SERVER": f"unix:{folder}/no-server"}


@contextmanager
def running(command, env):
    """A child whose lines can be read, and which is ended if it outstays the test or two minutes."""
    with subprocess.Popen(
        command, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
    ) as child:
        giving_up = Timer(120, child.kill)
        giving_up.start()
        try:
            yield child
        finally:
            giving_up.cancel()
            child.kill()


class VirtualMic:
    def __init__(self, hears_speaker=False):
        self._folder = Path(tempfile.mkdtemp(prefix="mic-"))  # A socket's path must be short.
        self._speaker = "room" if hears_speaker else "speaker"
        self._daemon = None
        self._clients = []
        self._alsa = alsa = self._folder / "alsa.conf"
        alsa.write_text(THROUGH_PULSE)
        client = self._folder / "client.conf"
        client.write_text("autospawn = no\n")
        self._own_env = {
            "ALSA_CONFIG_PATH": str(alsa),
            "PULSE_CLIENTCONFIG": str(client),
            "PULSE_COOKIE": str(self._folder / "cookie"),
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "PULSE_SINK": self._speaker,
            "PULSE_SOURCE": "room.monitor",
        }

    @property
    def env(self):
        return {**os.environ, **self._own_env}

    def __enter__(self):
        self.plug_in()
        return self

    def __exit__(self, *_):
        self.unplug()
        shutil.rmtree(self._folder)

    def plug_in(self):
        folder = str(self._folder)
        # Without norewinds an idle sink works two seconds ahead, and its monitor misses the start of a sound.
        sink = "module-null-sink rate=48000 channels=1 norewinds=1 sink_name="
        self._daemon = subprocess.Popen(
            [
                "pulseaudio",
                "-n",
                "--daemonize=no",
                "--exit-idle-time=-1",
                "--use-pid-file=no",
                "--realtime=no",
                "--disable-shm=yes",
                f"--load={sink}room",
                f"--load={sink}speaker",
                f"--load=module-native-protocol-unix auth-anonymous=1 socket={folder}/socket",
            ],
            env={**self.env, "HOME": folder, "XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + PATIENCE
        while subprocess.run(["pactl", "info"], env=self.env, capture_output=True).returncode:
            if self._daemon.poll() is not None or time.monotonic() > deadline:
                self.unplug()
                raise RuntimeError("PulseAudio did not start")
            time.sleep(0.05)

    def plug_in_headset(self):
        """A second device, `headset`, which hears what is spoken into "mouth" and plays into "ears"."""
        for name in ("mouth", "ears"):
            sink = ("module-null-sink", "rate=48000", "channels=1", "norewinds=1", f"sink_name={name}")
            subprocess.run(["pactl", "load-module", *sink], env=self.env, check=True, capture_output=True)
        self._alsa.write_text(THROUGH_PULSE + HEADSET)

    def unplug(self):
        """Take the microphone and the speaker away, as when a headset is pulled out."""
        for process in filter(None, [*self._clients, self._daemon]):
            process.terminate()
            process.wait(PATIENCE)
        self._clients, self._daemon = [], None

    def speak(self, audio, wait=True, into="room"):
        """Play a file or samples into the microphone. Returns the player's process."""
        samples = audio if isinstance(audio, np.ndarray) else read_audio(audio)
        with tempfile.TemporaryFile() as pcm:
            pcm.write(to_pcm(samples))
            pcm.seek(0)
            player = subprocess.Popen(
                ["pacat", f"--device={into}", "--latency-msec=200", *RAW], stdin=pcm, env=self.env
            )
        self._clients.append(player)
        if wait and player.wait():
            raise RuntimeError("pacat could not play")
        return player

    @contextmanager
    def tap_speaker(self, sink=None):
        """Record what comes out of the speaker."""
        with subprocess.Popen(
            ["parec", f"--device={sink or self._speaker}.monitor", "--latency-msec=20", *RAW],
            stdout=subprocess.PIPE,
            env=self.env,
        ) as recorder:
            try:
                tap = Tap(recorder.stdout)
                yield tap
            finally:
                recorder.terminate()
            tap.reader.join()


class Tap:
    BLOCK_BYTES = 2 * SAMPLE_RATE // 100

    def __init__(self, stream):
        self.blocks = []
        """Each hundredth of a second, with the monotonic time of its arrival."""
        stream.read(self.BLOCK_BYTES)  # The recorder is running once it has given something.
        self.reader = Thread(target=self._read, args=[stream], daemon=True)
        self.reader.start()

    def _read(self, stream):
        while len(data := stream.read(self.BLOCK_BYTES)) == self.BLOCK_BYTES:
            self.blocks.append((time.monotonic(), from_pcm(data)))

    @property
    def samples(self):
        return np.concatenate([block for _, block in self.blocks])
