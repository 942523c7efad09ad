import subprocess
import sys

GET_READY = """
import sys
from voice_referee.rules.actions import Action, Argument
from voice_referee.talk.phrasebook import load_phrasebook
from voice_referee.talk.router import Context, Router

roll = Action(name="roll", label="Roll", arguments=(Argument(field="numbers", label="Die"),), bare=True)
print(*Router(load_phrasebook("table"), embed=None).expected_terms(Context([roll], ["Anna"]))[:4])
print("spacy" in sys.modules)
"""


def test_a_router_is_ready_to_listen_without_spacy():
    printed = subprocess.check_output([sys.executable, "-c", GET_READY], text=True)
    assert printed.splitlines() == ["Referee Anna zero one", "False"]
