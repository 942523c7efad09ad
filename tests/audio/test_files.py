import shutil
import tracemalloc
import wave

import av
import numpy as np
import pytest

from voice_referee.audio.files import Recording, read_audio, write_audio
from voice_referee.audio.frames import SAMPLE_RATE, seconds, silence, to_pcm
from voice_referee.errors import RefereeError

FORMATS = ["wav", "flac", "mp3", "ogg", "m4a"]


def tone(duration, rate=SAMPLE_RATE):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(duration * rate) / rate)).astype(np.float32)


def assert_is_tone(samples, duration):
    assert samples.dtype == np.float32
    assert seconds(samples) == pytest.approx(duration, abs=0.15)
    assert np.argmax(np.abs(np.fft.rfft(samples))) / seconds(samples) == pytest.approx(440, abs=2)
    assert np.std(samples) == pytest.approx(0.354, abs=0.03)


def write_wav(path, samples, rate, channels):
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(to_pcm(np.repeat(samples, channels)))


def encode(path, samples, codec, codec_options=None, **container_options):
    with av.open(str(path), "w", container_options=container_options) as container:
        stream = container.add_stream(codec, 44_100, options=codec_options, layout="stereo")
        frame = av.AudioFrame.from_ndarray(np.stack([samples, samples]), "fltp", "stereo")
        frame.sample_rate = 44_100
        container.mux(stream.encode(frame) + stream.encode(None))


@pytest.mark.parametrize("extension", FORMATS)
def test_each_format_is_written_and_read(tmp_path, extension):
    write_audio(tmp_path / f"tone.{extension}", tone(3))
    assert_is_tone(read_audio(tmp_path / f"tone.{extension}"), 3)


@pytest.mark.parametrize(("rate", "channels"), [(8000, 1), (44_100, 2), (48_000, 6), (96_000, 11)])
def test_any_rate_and_channel_count(tmp_path, rate, channels):
    write_wav(tmp_path / "tone.wav", tone(1, rate), rate, channels)
    assert_is_tone(read_audio(tmp_path / "tone.wav"), 1)


def test_the_content_decides_the_format(tmp_path):
    write_audio(tmp_path / "tone.flac", tone(1))
    assert_is_tone(read_audio((tmp_path / "tone.flac").rename(tmp_path / "tone.mp3")), 1)


@pytest.mark.parametrize(("extension", "codec"), [("wav", "pcm_s16le"), ("flac", "flac"), ("m4a", "aac")])
def test_tags_need_not_be_utf_8(tmp_path, extension, codec):
    path = tmp_path / f"tone.{extension}"
    with av.open(str(path), "w") as container:
        container.metadata["title"] = "Kaese"
        stream = container.add_stream(codec, SAMPLE_RATE, layout="mono")
        frame = av.AudioFrame.from_ndarray(tone(1)[None], "fltp", "mono")
        frame.sample_rate = SAMPLE_RATE
        container.mux(stream.encode(frame) + stream.encode(None))
    assert b"Kaese" in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(b"Kaese", "Käsé!".encode("latin-1")))
    assert_is_tone(read_audio(path), 1)


def test_a_recording_gives_tenths_of_a_second_until_it_ends_or_is_closed(tmp_path):
    write_audio(tmp_path / "tone.wav", tone(0.25))
    recording = Recording(tmp_path / "tone.wav")
    assert [len(recording.read().samples) for _ in range(3)] == [1600, 1600, 800]
    assert recording.read() is None
    with Recording(tmp_path / "tone.wav") as recording:
        pass
    assert recording.read() is None


def test_a_recording_is_never_held_whole(tmp_path):
    write_audio(tmp_path / "long.wav", silence(300))
    tracemalloc.start()
    recording = Recording(tmp_path / "long.wav")
    reads = 0
    while recording.read() is not None:
        reads += 1
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert reads == 3000
    assert peak < 2_000_000


@pytest.mark.parametrize("share", [0.001, 0.31, 0.83])
@pytest.mark.parametrize("extension", FORMATS)
def test_a_cut_off_file_is_refused_on_opening(tmp_path, extension, share):
    path = tmp_path / f"tone.{extension}"
    write_audio(path, tone(5))
    data = path.read_bytes()
    path.write_bytes(data[: int(len(data) * share)])
    with pytest.raises(RefereeError, match="cut off"):
        Recording(path)


def test_a_cut_off_m4a_with_its_index_in_front_is_refused(tmp_path):
    path = tmp_path / "tone.m4a"
    encode(path, tone(5, 44_100), "aac", movflags="faststart")
    assert_is_tone(read_audio(path), 5)
    path.write_bytes(path.read_bytes()[:30_000])
    with pytest.raises(RefereeError, match="cut off"):
        Recording(path)


def test_a_large_tag_does_not_hide_that_an_mp3_is_cut_off(tmp_path):
    path = tmp_path / "tone.mp3"
    encode(path, tone(5, 44_100), "libmp3lame", {"flags": "+qscale"}, id3v2_version="0")
    tag, sound = b"ID3\3\0\0\0\4\0\0" + bytes(4 << 14), path.read_bytes()
    path.write_bytes(tag + sound)
    assert_is_tone(read_audio(path), 5)
    path.write_bytes(tag + sound[: len(sound) * 4 // 5])
    with pytest.raises(RefereeError, match="cut off"):
        Recording(path)


def test_files_that_do_not_state_their_length_are_whole(tmp_path):
    write_audio(tmp_path / "piped.wav", tone(1))
    data = (tmp_path / "piped.wav").read_bytes()
    (tmp_path / "piped.wav").write_bytes(data[:4] + b"\xff" * 4 + data[8:40] + b"\xff" * 4 + data[44:])
    assert_is_tone(read_audio(tmp_path / "piped.wav"), 1)

    noise = np.random.default_rng(0).normal(0, 0.1, 44_100 * 3).astype(np.float32)
    quiet_then_loud = np.concatenate([np.zeros_like(noise), noise])
    encode(tmp_path / "varying.mp3", quiet_then_loud, "libmp3lame", {"flags": "+qscale"}, write_xing="0")
    assert seconds(read_audio(tmp_path / "varying.mp3")) == pytest.approx(6, abs=0.15)


@pytest.mark.parametrize("extension", FORMATS)
@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), (b"", "is empty"), (b"Dear diary\n" * 99, "not an audio file")],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, extension, content, cause):
    path = tmp_path / f"story.{extension}"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(RefereeError, match=rf"story\.{extension}.*{cause}"):
        Recording(path)


def test_a_folder_and_a_file_without_samples_are_refused(tmp_path):
    with pytest.raises(RefereeError, match="folder"):
        Recording(tmp_path)
    write_wav(tmp_path / "header.wav", silence(0), SAMPLE_RATE, 1)
    with pytest.raises(RefereeError, match="no audio"):
        Recording(tmp_path / "header.wav")


def test_a_name_is_only_a_name_and_a_playlist_is_not_followed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_audio("tone.wav", tone(1))
    with pytest.raises(RefereeError, match="cannot read"):
        Recording("file:tone.wav")
    shutil.copy("tone.wav", "take:1 %d ü.wav")
    assert_is_tone(read_audio("take:1 %d ü.wav"), 1)
    (tmp_path / "list.wav").write_text("ffconcat version 1.0\nfile tone.wav\n")
    with pytest.raises(RefereeError, match="not an audio file"):
        Recording("list.wav")


def test_writing_names_what_went_wrong(tmp_path):
    with pytest.raises(RefereeError, match="must end in"):
        write_audio(tmp_path / "tone.txt", tone(1))
    with pytest.raises(RefereeError, match="cannot write"):
        write_audio(tmp_path / "nowhere" / "tone.wav", tone(1))
