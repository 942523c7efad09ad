"""Where phones can reach this machine."""

from ipaddress import IPv4Address

import ifaddr
import segno

VIRTUAL_ADAPTERS = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtual",
    "tun",
    "utun",
    "wg",
    "bridge",
)


def home_addresses() -> list[str]:
    """This machine's addresses on private networks, the likeliest Wi-Fi first. Never a public one."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = any(mark in adapter.nice_name.casefold() for mark in VIRTUAL_ADAPTERS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if address.is_private and not (address.is_loopback or address.is_link_local):
                ranked.append((virtual, not str(address).startswith("192.168."), str(address)))
    return [address for *_, address in sorted(ranked)]


def qr_picture(url: str) -> str:
    """A QR code as a data address for an `img`."""
    return segno.make(url, error="m", micro=False).svg_data_uri(border=3, light="#fff", omitsize=True)
