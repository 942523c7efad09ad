"""Who may send audio, and how much, tried on a server that the test starts on loopback."""

import http.client
import json
import os
import ssl
import stat
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from cryptography import x509

from tests.support.messages import as_seat, listening, notices, talk
from voice_referee.paths import cache_folder
from voice_referee.web import certificate, links

PACKET = bytes(2 * 640)


class Sender:
    """It trusts the laptop's certificate alone, and checks it."""

    def __init__(self, url):
        self._url = urlsplit(url)
        self._trust = ssl.create_default_context(cafile=cache_folder() / "certificates" / "127.0.0.1.pem")
        self._path = f"{self._url.path}/links"
        self._path += "/" + self.post("")[1]

    def post(self, path, body=b"", **headers):
        connection = http.client.HTTPSConnection(self._url.netloc, context=self._trust)
        try:
            headers = {"Origin": f"https://{self._url.netloc}", **headers}
            connection.request("POST", self._path + path, body, headers)
            response = connection.getresponse()
            return response.status, response.read().decode()
        finally:
            connection.close()

    def say(self, **message):
        return self.post("/message", json.dumps(message))[0]

    def audio(self, body=PACKET, query="stream=1&rate=16000&first=0", **headers):
        return self.post(f"/audio?{query}", body, **headers)[0]


@pytest.fixture
def sender(fabula):
    def make(player=None):
        answers = as_seat(fabula.phones["Silke"], {"type": "secure"})["answers"]
        made = Sender(next(answer["secure_url"] for answer in answers if "secure_url" in answer))
        received = fabula.phones[player].received if player else []
        made.say(type="hello", ticket=next((each["ticket"] for each in received if "ticket" in each), None))
        made.say(type="microphone", use="own")
        return made

    return make


def taken(party):
    return list(party.server.screen.phone_feed.take())


def test_only_the_seat_that_is_listened_to_can_send(fabula, sender):
    teller = sender("Silke")
    assert [sender().audio(), sender("Aaron").audio()] == [409, 409]
    assert teller.audio(Origin="https://example.org") == 403
    assert taken(fabula) == []
    assert teller.audio() == 204
    assert [len(packet.samples) for packet in taken(fabula)] == [640]
    talk(fabula.table, fabula.server.screen.url, {"type": "free", "player": "Silke"})
    assert teller.audio() == 409


def test_the_plain_site_takes_no_microphone_and_only_a_seat_opens_the_other(fabula):
    phone, before = fabula.phones["Silke"], listening()
    assert notices(talk(phone, phone.page.url, {"type": "secure"})) == ["Take a seat first."]
    assert listening() == before
    offered = as_seat(phone, {"type": "microphone", "use": "own"})
    assert notices(offered) == ["A microphone needs the encrypted page."]
    as_seat(phone, {"type": "secure"})
    assert len(listening() - before) == 1
    talk(fabula.table, fabula.server.screen.url, {"type": "phones", "on": False})
    assert listening() < before


def test_bad_and_excessive_audio_is_refused(fabula, sender):
    teller = sender("Silke")
    assert [teller.audio(b""), teller.audio(b"odd"), teller.audio(query="stream=1&rate=1&first=0")] == [
        400
    ] * 3
    assert teller.audio(bytes(links.MAX_AUDIO_BYTES + 2)) == 413
    assert [teller.audio(bytes(2 * 16_001)), teller.audio()] == [429, 410]
    assert taken(fabula) == []
    teller = sender("Silke")
    answers = [teller.audio(bytes(2 * 16_000)) for _ in range(20)]
    assert (answers[0], answers[-1]) == (204, 410)
    assert sender("Silke").say(type="hello", ticket="x" * 9_000) == 429


def test_a_phone_that_asks_for_no_news_is_dropped(fabula, sender, monkeypatch):
    teller = sender("Silke")
    fabula.table(".through-phone").wait_for()
    monkeypatch.setattr(links, "SILENT_SECONDS", 0.1)
    assert "Silke" in teller.post("/news")[1]
    fabula.table(".through-phone").wait_for(state="detached")
    assert teller.audio() == 410


def test_the_certificate_is_kept_until_it_is_old_or_damaged_and_can_sign_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_REFEREE_CACHE", str(tmp_path))
    path = tmp_path / "certificates" / "192.168.1.7.pem"

    def current():
        certificate.server_context("192.168.1.7")
        return x509.load_pem_x509_certificate(path.read_bytes())

    first = current()
    assert current() == first
    assert not first.extensions.get_extension_for_class(x509.BasicConstraints).value.ca
    assert os.name == "nt" or stat.S_IMODE(path.stat().st_mode) == 0o600
    path.write_bytes(path.read_bytes()[:-80])
    assert (second := current()) != first
    monkeypatch.setattr(certificate, "MARGIN", certificate.LIFE - timedelta(days=1))
    monkeypatch.setattr(certificate, "LIFE", 3 * certificate.LIFE)
    assert current() != second
