"""Pictures leave a page before it is sent, so that a device fetches each once and keeps it."""

import hmac
import re
import secrets
from base64 import b64decode
from collections import OrderedDict

MOST_KEPT = 1000
_INLINE = re.compile(r'"data:(image/[a-z+]+);base64,([A-Za-z0-9+/=]+)"')


class Pictures:
    """A picture can be a secret card. Its name cannot be worked out, so only a page that shows it can ask for it."""

    def __init__(self) -> None:
        self._key = secrets.token_bytes()
        self._kept: OrderedDict[str, tuple[str, str]] = OrderedDict()

    def take_out(self, html: str) -> str:
        return _INLINE.sub(self._keep, html)

    def get(self, name: str) -> tuple[str, bytes] | None:
        """Its media type and content."""
        kept = self._kept.get(name)
        return (kept[0], b64decode(kept[1])) if kept else None

    def _keep(self, inline: re.Match[str]) -> str:
        name = hmac.digest(self._key, inline[2].encode(), "sha256")[:10].hex()
        self._kept[name] = inline[1], inline[2]
        self._kept.move_to_end(name)
        if len(self._kept) > MOST_KEPT:
            self._kept.popitem(last=False)
        return f'"picture/{name}"'
