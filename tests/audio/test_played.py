import numpy as np

from voice_referee.audio.played import PlayedSound
from voice_referee.audio.speaker import Clip


def test_clips_keep_their_distance_despite_jitter_until_the_speaker_slips():
    click = np.ones(1, np.float32)
    times = ((100.5, 0), (101.53, 16_000), (102.9, 32_000))
    played = PlayedSound(lambda: [Clip(click, "speech", *each) for each in times], lambda: 103.0)
    played.follow(48_000)
    assert np.flatnonzero(played.speech(0, 48_000)).tolist() == [8_000, 24_000, 46_400]
