"""Pictures of the phones' page in Chromium. Needs root, Playwright and Pillow.

phone_screenshots.py
    renews the README's, docs/screenshots/phones.png
phone_screenshots.py FOLDER [SCENE ...] [LANGUAGE ...]
    one picture for each screen and language, with the screen at each size side by side
"""

import io
import sys
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

from harness import ROOT, App, Lan, network
from phones import SIDEWAYS, SMALL, USUAL, Phone, chromium
from PIL import Image

LANGUAGES = ("en", "vi", "zh", "ru", "fr")
GAP = 12
PACE = "--level easy --pace 300"

# A scene yields a name whenever its phone shows something worth a picture.
Scene = Callable[[Lan, Phone], Iterator[str]]


def host(lan: Lan, line: str) -> tuple[App, str]:
    app = lan.headless(1, f"{line} --phones {PACE}", "Minh")
    return app, app.expect("phones")["url"]


def room(lan: Lan, phone: Phone) -> Iterator[str]:
    app, url = host(lan, "host tien-len-south --players 4 --bots 1")
    lan.headless(3, "join 10.77.0.1", "Ольга").expect("joined")
    phone.page.goto(url.split("#")[0])
    phone.see("input")
    yield "code"
    phone.find("input").fill(url.split("#")[1])
    phone.page.keyboard.press("Enter")
    phone.see(".door")
    yield "door"
    phone.enter(url, "Sam")
    yield "lobby"
    phone.press("chat")
    phone.find(".say input").fill("Xin chào 大家好 👋")
    phone.page.keyboard.press("Enter")
    yield "chat"
    phone.press("close", "menu")
    yield "menu"
    phone.press("rules")
    yield "rules"
    app.process.kill()
    phone.see(".trouble p")
    yield "lost"


def finish(phone: Phone, name: str) -> Iterator[str]:
    phone.play_until(lambda: phone.has(".result"))
    yield f"{name}-result"


def cards(lan: Lan, phone: Phone) -> Iterator[str]:
    rules = "--rule timer=60 --rule instant-wins=off --rule card-counter=on"
    phone.enter(host(lan, f"host tien-len-south --players 2 --bots 2 --match 2 {rules}")[1], "Sam")
    phone.play_until(lambda: phone.has(".play") and phone.button("play").count())
    yield "cards"
    phone.press("menu", "resign")
    yield "question"
    phone.press("no")
    yield from finish(phone, "cards")
    phone.press("standings")
    yield "standings"
    phone.press("close", "menu", "moves")
    yield "moves"
    phone.press("close")
    phone.play_until(lambda: phone.has(".podium"))
    yield "podium"


def pao_de_kuai(lan: Lan, phone: Phone) -> Iterator[str]:
    phone.enter(host(lan, "host pao-de-kuai --players 2 --bots 1")[1], "Sam")
    phone.play_until(lambda: phone.button("hint").count())
    phone.press("arrange", "hint")
    yield "pao-de-kuai"


def gomoku(lan: Lan, phone: Phone) -> Iterator[str]:
    phone.enter(host(lan, "host gomoku --rule opening=swap2 --rule clock=10+5")[1], "Sam")
    phone.play_until(lambda: phone.has(".prompt.own"))
    yield "gomoku-opening"
    if phone.find(".moves button").count() > 1:
        phone.find(".moves button").first.tap()
    phone.play_until(lambda: phone.find(".cell.black").count() > 2 and phone.button("place").count())
    yield "gomoku"
    yield from finish(phone, "gomoku")


def battleship(lan: Lan, phone: Phone) -> Iterator[str]:
    phone.enter(host(lan, "host battleship --rule variant=salvo")[1], "Sam")
    phone.press("ready")
    phone.find(".cell.ship").first.tap()
    yield "fleet"
    phone.play_until(lambda: phone.find(".miss").count() > 25 and phone.button("fire").count())
    yield "battleship"
    yield from finish(phone, "battleship")


def tron(lan: Lan, phone: Phone) -> Iterator[str]:
    rules = "--rule speed=4 --rule boost=on --rule arena=pillars"
    phone.enter(host(lan, f"host tron --players 2 --bots 4 {rules}")[1], "Sam")
    phone.press("ready")
    phone.see(".countdown")
    phone.find(".countdown").wait_for(state="detached")
    yield "tron"
    phone.press("pause")
    yield "tron-paused"
    phone.press("resume")
    yield from finish(phone, "tron")


def queue(lan: Lan, phone: Phone) -> Iterator[str]:
    url = host(lan, "host battleship")[1]
    lan.headless(3, f"join 10.77.0.1 {PACE}", "Linh").expect("moved", n=15)
    phone.enter(url, "Sam")
    yield "queue"


def tournament(lan: Lan, phone: Phone) -> Iterator[str]:
    url = host(lan, "tournament host gomoku --title Cup --players 4 --stages 2 --play")[1]
    lan.headless(3, f"tournament join Cup {PACE}", "Linh")
    phone.page.goto(url)
    phone.see(".door")
    yield "hall-door"
    phone.enter(url, "Sam")
    yield "hall-entries"
    lan.headless(4, f"tournament join Cup {PACE}", "Théo")
    phone.button("ready").wait_for()
    yield "hall-call"
    yield from finish(phone, "hall")
    phone.press("menu", "hall")
    yield "hall"
    if phone.button("table").count():
        phone.press("table")
    phone.play_until(lambda: phone.has(".podium"))
    yield "hall-podium"


SCENES: list[Scene] = [room, cards, pao_de_kuai, gomoku, battleship, tron, queue, tournament]


def at_each_size(phone: Phone) -> Image.Image:
    sizes = (SMALL, USUAL, SIDEWAYS)
    sheet = Image.new("RGB", (sum(width + GAP for width, _ in sizes), USUAL[1]), "#555")
    left = 0
    for width, height in sizes:
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.wait_for_timeout(150)
        sheet.paste(Image.open(io.BytesIO(phone.page.screenshot(animations="disabled"))), (left, 0))
        left += width + GAP
    phone.page.set_viewport_size({"width": USUAL[0], "height": USUAL[1]})
    return sheet


def renew_readme() -> None:
    shown = {"door": room, "cards": cards, "fleet": battleship, "tron-paused": tron}
    sheet = Image.new("RGBA", (len(shown) * (USUAL[0] + GAP) - GAP, USUAL[1]))
    for place, (name, scene) in enumerate(shown.items()):
        with network(4) as lan, chromium(lan, 2) as browser:
            phone = Phone(browser)
            next(step for step in scene(lan, phone) if step == name)
            phone.page.wait_for_timeout(1500)
            sheet.paste(Image.open(io.BytesIO(phone.page.screenshot())), (place * (USUAL[0] + GAP), 0))
    sheet.save(ROOT / "docs/screenshots/phones.png", optimize=True)


def main(folder: Path, words: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    scenes = [scene for scene in SCENES if scene.__name__ in words] or SCENES
    languages = [language for language in LANGUAGES if language in words] or LANGUAGES
    for language, scene in product(languages, scenes):
        with network(4) as lan, chromium(lan, 2) as browser:
            phone = Phone(browser, language=language)
            for name in scene(lan, phone):
                at_each_size(phone).save(folder / f"{name}-{language}.png")


if __name__ == "__main__":
    if sys.argv[1:]:
        main(Path(sys.argv[1]), sys.argv[2:])
    else:
        renew_readme()
