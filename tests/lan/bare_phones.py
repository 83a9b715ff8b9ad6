"""bare_phones.py URL COUNT: that many phones with no browser, which watch the room for ten minutes at most.

It prints a JSON line whenever one of them is shown another turn, with the time at which that reached its socket.
One address may try only ten codes at once, so COUNT can be no more.
"""

import asyncio
import json
import secrets
import sys
import time
from contextlib import suppress
from urllib.parse import urlsplit

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed
from websockets.typing import Origin

LIFE_S = 600


async def watch(url: str, number: int) -> None:
    link = urlsplit(url)
    entry = {"name": f"Phone {number}", "watch": True}
    hello = {"code": link.fragment, "secret": secrets.token_hex(32), "languages": ["en"], "entry": entry}
    origin = Origin(f"http://{link.netloc}")
    async with connect(f"ws://{link.netloc}/socket", origin=origin, proxy=None) as socket:
        await socket.send(json.dumps(hello))
        async for message in socket:
            arrived = time.time()
            page = (json.loads(message).get("patch") or {}).get("page") or {}
            if "position" in (page.get("table") or {}):
                print(json.dumps({"event": "turn", "phone": number, "arrived": arrived}), flush=True)


async def main(url: str, count: int) -> None:
    await asyncio.wait_for(asyncio.gather(*(watch(url, number) for number in range(count))), LIFE_S)


if __name__ == "__main__":
    with suppress(ConnectionClosed):
        asyncio.run(main(sys.argv[1], int(sys.argv[2])))
