import io
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_referee.audio.frames import from_pcm, seconds, silence, to_pcm
from voice_referee.audio.pipe import Pipe


class Dribble:
    def __init__(self, pieces):
        self.pieces = iter(pieces)

    def read(self, _):
        return next(self.pieces, b"")


def read_all(source):
    parts = [silence(0)]
    while (frame := source.read()) is not None:
        parts.append(frame.samples)
    return parts


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.binary(min_size=1, max_size=9)))
def test_samples_survive_any_split_of_their_bytes(pieces):
    data = b"".join(pieces)
    expected = from_pcm(data[: len(data) // 2 * 2])
    assert np.array_equal(np.concatenate(read_all(Pipe(Dribble(pieces)))), expected)


def test_a_frame_has_the_time_of_its_arrival():
    before = time.monotonic()
    pipe = Pipe(io.BytesIO(to_pcm(silence(1))))
    frame = pipe.read()
    after = time.monotonic()
    assert before <= frame.captured <= after
    assert frame.age >= after - frame.captured


def test_a_fast_writer_has_to_wait():
    stream = io.BytesIO(to_pcm(silence(60)))
    pipe = Pipe(stream)
    assert stream.tell() == 0
    first = pipe.read().samples
    assert stream.tell() <= len(to_pcm(silence(6)))
    lengths = [seconds(samples) for samples in [first, *read_all(pipe)]]
    assert max(lengths) <= 3
    assert sum(lengths) == 60


def test_closing_ends_a_blocked_read():
    reading, writing = os.pipe()
    pipe = Pipe(os.fdopen(reading, "rb"))
    with ThreadPoolExecutor() as pool:
        blocked = pool.submit(pipe.read)
        pipe.close()
        assert blocked.result(30) is None
    os.close(writing)


def test_the_process_ends_cleanly_while_its_writer_is_silent():
    program = (
        "import sys; from voice_referee.audio.pipe import Pipe;"
        " print(len(Pipe(sys.stdin.buffer).read().samples))"
    )
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", program], bufsize=0, **pipes) as child:
        child.stdin.write(bytes(200))
        assert child.wait(60) == 0
        assert (child.stdout.read().strip(), child.stderr.read()) == (b"100", b"")
