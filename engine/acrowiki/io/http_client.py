"""The HTTP client, as the user's environment sets it up: their contact, proxies and certificates."""

import os
import re
import ssl
from functools import cache
from importlib.metadata import version
from urllib.request import getproxies

import httpx

from acrowiki.errors import AcrowikiError

CONTACT = "ACROWIKI_CONTACT"
_ADDRESS = re.compile(r"\S@\S+\.\S|https?://\S")
_PROXY_KINDS = "http", "https", "all"


def open_client(connections: int) -> httpx.Client:
    headers = {"User-Agent": _user_agent(), "Accept-Encoding": "identity"}
    certificates = _certificates()
    try:
        return httpx.Client(
            headers=headers,
            follow_redirects=True,
            verify=certificates,
            timeout=httpx.Timeout(60, connect=15),
            limits=httpx.Limits(max_connections=connections),
        )
    except (ValueError, httpx.InvalidURL):  # whose text may hold a password
        raise AcrowikiError(
            f"A proxy setting cannot be used: check {' and '.join(proxy_settings((*_PROXY_KINDS, 'no')))}. Write a "
            "proxy as http://HOST:PORT or socks5://HOST:PORT, and NO_PROXY as hosts with commas between them."
        ) from None


def proxy_settings(kinds: tuple[str, ...] = _PROXY_KINDS) -> list[str]:
    """The names of those that are set."""
    proxies = getproxies()
    return [f"{kind.upper()}_PROXY" for kind in kinds if proxies.get(kind)]


def contact() -> str:
    """The user's own e-mail address or URL. Empty if they have set none."""
    given = os.environ.get(CONTACT, "").strip()
    if given and not (given.isascii() and given.isprintable() and _ADDRESS.search(given)):
        raise AcrowikiError(
            f"{CONTACT} is {given!r}, but it must hold an e-mail address or an http(s) URL, on one line of ASCII. "
            "Correct it, or unset it."
        )
    return given


def _user_agent() -> str:
    about = contact() or "builds acronym training data from dumps"
    comment = re.sub(r"[()\\]", r"\\\g<0>", about)
    return f"acrowiki/{version('acrowiki')} ({comment}) httpx/{httpx.__version__}"


@cache
def _certificates() -> ssl.SSLContext:
    """Reading them takes longer than a small request does."""
    try:
        return httpx.create_ssl_context()
    except OSError as error:
        raise AcrowikiError(
            f"The certificates cannot be read ({error.strerror}). Set SSL_CERT_FILE to a PEM file, or unset it."
        ) from None
