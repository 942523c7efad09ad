from voice_referee.host.script import Timer
from voice_referee.host.timing.timers import Timers


def test_a_silence_counts_from_the_last_word_however_late_that_is_heard():
    timers = Timers()
    timers.keep([pause := Timer("pause", 3.0, lambda: None, quiet=True)])
    timers.run(2.5)
    timers.break_silence(ago=0.5)
    timers.run(2.4)
    assert timers.take_due() is None
    timers.run(0.1)
    assert timers.take_due() is pause
