"""Salted scrypt hashes. Each names its cost, so that the cost can rise and older passwords still work."""

import hashlib
import hmac
import secrets
import unicodedata

from herbscope.core.errors import StationError

LONGEST_PASSWORD = 200
COST = (2**15, 8, 3)  # N, r and p: 32 MB for each guess.


def hashed(password: str) -> str:
    if not password.strip() or len(password) > LONGEST_PASSWORD:
        raise StationError("A password has 1 to {limit} characters, not only spaces.", limit=LONGEST_PASSWORD)
    return _hash(password, secrets.token_hex(16), *COST)


def matches(password: str, stored: str) -> bool:
    _, n, r, p, salt, _ = stored.split("$")
    return hmac.compare_digest(_hash(password, salt, int(n), int(r), int(p)), stored)


def confirmed(password: str, again: str) -> str:
    if password != again:
        raise StationError("The two new passwords differ.")
    return password


def _hash(password: str, salt: str, n: int, r: int, p: int) -> str:
    # A Chinese input method may be set to full-width letters, and nobody sees that in a hidden field.
    typed = unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
    key = hashlib.scrypt(typed, salt=bytes.fromhex(salt), n=n, r=r, p=p, maxmem=2**28, dklen=32)
    return f"scrypt${n}${r}${p}${salt}${key.hex()}"
