import ifaddr

from voice_referee.web.guards import MESSAGE_BURST, MESSAGES_PER_SECOND, RateLimit
from voice_referee.web.network import home_addresses


def test_phones_are_offered_the_wifi_first_and_never_a_public_address(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "8.8.4.4",
        "eth1": "169.254.3.4",
        "wlan0": "10.0.0.7",
    }
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in interfaces.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert home_addresses() == ["10.0.0.7", "172.17.0.1"]


def test_the_rate_limit_lets_a_burst_and_steady_tapping_through():
    now = [0.0]
    limit = RateLimit(lambda: now[0])
    assert all(limit.allows() for _ in range(MESSAGE_BURST))
    for _ in range(100):
        now[0] += 2 / MESSAGES_PER_SECOND
        assert limit.allows()
    assert not all(limit.allows() for _ in range(MESSAGE_BURST + 1))
