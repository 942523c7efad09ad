"""The certificate with which the laptop encrypts a phone's audio. It vouches for one address and no more."""

import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path
from tempfile import NamedTemporaryFile

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID

from voice_referee.language.messages import worded
from voice_referee.paths import cache_folder

LIFE = timedelta(days=365)
"""Apple's systems refuse a certificate that lasts much longer."""
MARGIN = timedelta(days=2)
"""For a phone whose clock is wrong, and for a game that lasts past midnight."""


def server_context(address: str) -> ssl.SSLContext:
    """The certificate is kept, so that a browser which has accepted it need not warn again."""
    path = cache_folder() / "certificates" / f"{address}.pem"
    try:
        return _loaded(path)
    except (OSError, ValueError):
        _write(path, address)
    return _loaded(path)


def _loaded(path: Path) -> ssl.SSLContext:
    certificate = x509.load_pem_x509_certificate(path.read_bytes())
    if not certificate.not_valid_before_utc < datetime.now(UTC) < certificate.not_valid_after_utc - MARGIN:
        raise ValueError(path)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(path)
    return context


def _write(path: Path, address: str) -> None:
    key, begins = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC) - MARGIN
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, worded("page.name"))])
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), x509.random_serial_number(), begins, begins + LIFE
        )
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(address))]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, delete=False) as file:  # Only its owner can read such a file.
        file.write(certificate.public_bytes(pem) + secret)
    Path(file.name).replace(path)
