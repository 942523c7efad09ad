from dataclasses import replace
from queue import SimpleQueue

from huggingface_hub import constants

from tests.support.hub import own_hub
from voice_referee.store import background, catalog, hub

MODEL = replace(catalog.meaning_model(), name="later")


def test_a_model_arrives_meanwhile_though_the_network_comes_and_goes(tmp_path, monkeypatch):
    news = []
    with own_hub(hub.fetch(catalog.meaning_model())) as server:
        address = f"http://127.0.0.1:{server.server_port}/{{repo_id}}/resolve/{{revision}}/{{filename}}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", address)
        monkeypatch.setattr(background, "RETRY_SECONDS", 0.01)
        monkeypatch.setenv("VOICE_REFEREE_CACHE", str(tmp_path))
        server.failures, server.drops_at = [503], [9_000_000, 9_000_000]
        folder = background.fetch_meanwhile(MODEL, news.append).result(120)
    assert folder == hub.find(MODEL)
    assert [each.stage for each in news].count("offline") == 2
    percents = [each.percent for each in news if each.stage == "downloading"]
    assert percents == sorted(percents) and percents[-1] > 95
    assert background.fetch_meanwhile(MODEL, print).done()


def test_a_model_that_cannot_be_stored_is_told_of_in_a_sentence(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_REFEREE_CACHE", str(tmp_path))
    (tmp_path / "models").write_text("in the way")
    news = SimpleQueue()
    arrival = background.fetch_meanwhile(MODEL, news.put)
    line = str(news.get(timeout=30))
    assert line.startswith(f"Cannot store the model {hub.folder_name(MODEL)} in {tmp_path}")
    assert line.endswith(".")
    assert not arrival.done()
