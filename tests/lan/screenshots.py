"""Pictures of real windows, with no system font. Needs root and Pillow.

screenshots.py           renews the README's, in docs/screenshots/
screenshots.py FOLDER [SCENE ...]
                         every screen in every language and theme, at the smallest size and a large one
"""

import sys
import time
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

from harness import BINARY, ROOT, USUAL_SIZE, App, Lan, Screen, Size, network, until
from PIL import Image

LANGUAGES = ("en", "vi", "zh", "ru", "fr")
THEMES = ("dark", "light")
SIZES = ((1024, 640), (1920, 1080))
FRIENDS = ("Linh", "小明", "Ольга", "Théo")
# How long a passing remark stays on show.
REMARK_S = 4
IN_README = [
    "home",
    "cards",
    "battleship",
    "gomoku",
    "tron",
    "podium",
    "review",
    "lesson",
    "hall",
    "big-screen",
]
REVIEWED = {
    "review": "gomoku --bots 1",
    "review-cards": "tien-len-south --bots 3 --level easy --rule instant-wins=off",
    "review-battleship": "battleship --bots 1 --level easy",
    "review-tron": "tron --bots 2 --level easy --rule speed=60",
}

# A scene yields a name whenever its window shows something worth a picture.
Scene = Callable[[Lan, Screen], Iterator[str]]


def friend(lan: Lan, number: int, line: str) -> Callable[..., object]:
    app = lan.headless(2 + number, line, FRIENDS[number])
    app.expect("joined")
    return app.expect


def open_window(lan: Lan, screen: Screen, line: str = "", settings: str = "") -> None:
    fonts = lan.folder / "fonts.conf"
    fonts.write_text("<fontconfig><dir>/nowhere</dir></fontconfig>")
    screen.env["FONTCONFIG_FILE"] = str(fonts)
    lan.window(1, line, f'name = "Sam"\ncolour = "#56b4e9"\navatar = "owl"\n{settings}', screen)
    time.sleep(1)
    screen.xdotool("search", "--sync", "--class", "parlor", "windowmove", 0, 0, "mousemove", 0, 0)


def press(screen: Screen, tabs: int) -> None:
    """Presses the button that so many Tabs lead to."""
    # A dialog that closes gives the focus back, and a key that does nothing else drops it.
    screen.keys("Escape", 0.3, "F12", *["Tab"] * tabs, "Return", 0.5)


def home(lan: Lan, screen: Screen) -> Iterator[str]:
    for number, game in enumerate(
        ("tien-len-south --bots 3", "battleship", "tron --bots 2", "gomoku --bots 1")
    ):
        friend(lan, number, f"host {game} --level easy --pace 100")
    open_window(lan, screen)
    # Long enough for a score.
    time.sleep(15)
    yield "home"
    for name, tabs in (("profile", 2), ("settings", 3)):
        press(screen, tabs)
        yield name


def alone(lan: Lan, screen: Screen) -> Iterator[str]:
    open_window(lan, screen)
    time.sleep(10)
    yield "alone"
    for name, tabs in (("address", 5), ("tournament", 7), ("bots", 8), ("quick-match", 9), ("doctor", 15)):
        press(screen, tabs)
        yield name


def challenge(lan: Lan, screen: Screen) -> Iterator[str]:
    rival = lan.window(2, settings=f'name = "{FRIENDS[0]}"')
    open_window(lan, screen)
    time.sleep(2)
    press(screen, 15)
    yield "challenge"
    screen.keys("Escape")
    press(rival, 15)
    rival.keys("Tab", "Tab", "Tab", "Return", 1)
    yield "challenged"


def cards(lan: Lan, screen: Screen) -> Iterator[str]:
    open_window(lan, screen, "host tien-len-south --room Den --rule instant-wins=off")
    expect, *_ = [friend(lan, number, "join Den --pace 100") for number in range(3)]
    yield "cards-room"
    screen.keys("F1")
    yield "cards-rules"
    screen.keys("Escape", "Return")
    expect("started")
    screen.keys(1.5, "a", "h", 1, "h")
    time.sleep(REMARK_S)
    yield "cards"
    press(screen, 1)
    yield "leaving"
    press(screen, 4)
    screen.keys("Return")
    expect("finished")
    yield "cards-result"
    press(screen, 1)
    press(screen, 1)
    yield "history"
    screen.keys(*["Tab"] * 11, 0.3, "Return", 0.5, *["Right"] * 6)
    yield "replay"


def evening(lan: Lan, screen: Screen) -> Iterator[str]:
    """Five people share four seats."""
    open_window(lan, screen, "host tien-len-south --room Den --match 10 --rotate last --pace 0")
    friends = [lan.headless(2 + number, "join Den --level easy", name) for number, name in enumerate(FRIENDS)]
    for app in friends:
        app.expect("joined")
    yield "queue"
    for name, tabs in (("games", 4), ("house-rules", 5), ("match", 6), ("seat-menu", 12)):
        press(screen, tabs)
        yield name
    screen.keys("Escape", 0.3, "F12")
    # Hint, play and pass, of which whatever is legal is taken. Between rounds, Enter says Ready.
    for _ in range(1000):
        if len(friends[0].all("finished")) == 10:
            break
        screen.keys("h", 0.15, *["Return"] * (len(friends[0].all("finished")) < 10), "p")
    time.sleep(REMARK_S + 3)
    yield "podium"
    screen.keys("F2")
    yield "sheet"


def gomoku(lan: Lan, screen: Screen) -> Iterator[str]:
    open_window(lan, screen, "host gomoku --room Den --rule clock=10+5")
    expect = friend(lan, 1, "join Den --level easy")
    screen.keys("Return")
    expect("started")
    screen.keys("Left")
    for step in ("Return", "Right Up", "Left Left", "Down Down", "Right Right Right", "Up Up Up"):
        screen.keys(*step.split(), "Return", 0.3)
    yield "gomoku"


def battleship(lan: Lan, screen: Screen) -> Iterator[str]:
    open_window(lan, screen, "host battleship --room Den")
    expect = friend(lan, 2, "join Den --level easy")
    screen.keys("Return")
    expect("started")
    yield "battleship-placing"
    screen.keys("Return", 0.3, "Left")
    for step in ["Right", "Down", *["Left", "Up"] * 2, *["Right", "Down"] * 3, *["Left"] * 4]:
        screen.keys(step, step, "Return", 0.9)
    time.sleep(REMARK_S)
    yield "battleship"


def tron(lan: Lan, screen: Screen) -> Iterator[str]:
    open_window(lan, screen, "host tron --room Den")
    expect, *_ = [
        friend(lan, number, f"join Den --level {level}")
        for number, level in enumerate(("hard", "normal", "hard"))
    ]
    yield "tron-room"
    screen.keys("Return")
    expect("started")
    # Auto-play is behind "Chat and menu".
    press(screen, 2)
    screen.keys("F12", "Tab", "Tab", "Return", 0.3, "Escape", "F12")
    expect("moved", n=110)
    yield "tron"


def lesson(lan: Lan, screen: Screen) -> Iterator[str]:
    open_window(lan, screen, "host pao-de-kuai --room Den", "known-games = []")
    yield "lesson-offer"
    press(screen, 5)
    # Hint chooses the cards that the step asks for.
    screen.keys(2, "Return", 2, "h", "Return", 2, "h", "Return", 4)
    yield "lesson"


def has_notes(screen: Screen) -> bool:
    """While a review is worked out, there is nothing below its progress."""
    image, (width, height) = picture(screen, USUAL_SIZE), USUAL_SIZE
    return image.getpixel((width - 24, height - 70)) != image.getpixel((width - 4, height - 70))


def review(lan: Lan, screen: Screen) -> Iterator[str]:
    """A round of each game between bots, reviewed from its replay."""
    for name, room in REVIEWED.items():
        home, folder = lan.folder / f"{name}-home", lan.folder / name
        lan.headless(2, f"host {room} --players 1 --rounds 1 --home {home}", FRIENDS[0]).finish()
        lan.run(2, BINARY, "history", "--home", home, "--export", folder)
        open_window(lan, screen, f"replay {next(folder.iterdir())}")
        window = lan.processes[-1]
        screen.keys("Tab", "Tab", "Return", 0.5, "F12")
        until(lambda: has_notes(screen), "the review never ended", 120)
        yield name
        window.terminate()
        window.wait()


def host_lost(lan: Lan, screen: Screen) -> Iterator[str]:
    friend(lan, 0, "host pao-de-kuai --room Den --bots 1 --players 2")
    host = lan.processes[-1]
    open_window(lan, screen, "join Den")
    yield "guest-room"
    screen.keys("Return", 1)
    host.kill()
    time.sleep(3)
    yield "host-lost"


def entrants(lan: Lan, count: int) -> list[App]:
    """They enter the tournament called Friday, several from each computer."""
    names = (*FRIENDS, "Bo", "Ann", "Minh", "Wei")
    line = f"tournament join Friday --level easy --pace 700 --home {lan.folder}/entrant"
    return [lan.headless(2 + number % 4, f"{line}{number}", names[number]) for number in range(count)]


def hall(lan: Lan, screen: Screen) -> Iterator[str]:
    """The organiser does not play."""
    open_window(lan, screen, "tournament host gomoku,pao-de-kuai,battleship --title Friday")
    first, *others = entrants(lan, 8)
    for app in (first, *others):
        app.expect("tournament_joined")
    yield "hall-gathering"
    screen.keys("F12", *["shift+Tab"] * 5, "Return", 0.3, "F12")
    until(lambda: first.all("paired", stage=3), "no third stage", 600)
    yield "hall"


def big_screen(lan: Lan, screen: Screen) -> Iterator[str]:
    open_window(lan, screen, "tournament host gomoku --title Friday --players 8 --big-screen")
    first, *_ = entrants(lan, 8)
    until(lambda: first.all("paired", stage=3), "no third stage", 600)
    time.sleep(8)
    yield "big-screen"


def picture(screen: Screen, size: Size) -> Image.Image:
    return Image.frombytes("RGB", screen.size, screen.picture(), "raw", "BGRX").crop((0, 0, *size))


def choose(lan: Lan, screen: Screen, language: int, theme: int) -> None:
    def saved(value: str) -> None:
        until(lambda: f'"{value}"' in lan.settings(1).read_text(), f"{value} was not chosen")

    screen.keys("F10", 0.3, *["Tab"] * (3 + language), "Return")
    saved(LANGUAGES[language])
    screen.keys(0.1, *["Tab"] * (5 - language + theme), "Return")
    saved(THEMES[theme])
    screen.keys("Escape")


def survey(lan: Lan, screen: Screen, name: str, folder: Path) -> None:
    """One sheet for each size, with a row for each language and a column for each theme."""
    sheets = {size: Image.new("RGB", (size[0] * len(THEMES), size[1] * len(LANGUAGES))) for size in SIZES}
    for language, theme in product(range(len(LANGUAGES)), range(len(THEMES))):
        choose(lan, screen, language, theme)
        screen.keys(*["F10"] * (name == "settings"))
        for size in reversed(SIZES):
            screen.xdotool("search", "--class", "parlor", "windowsize", *size, "sleep", 0.45)
            sheets[size].paste(picture(screen, size), (size[0] * theme, size[1] * language))
    for (width, _), sheet in sheets.items():
        sheet.save(folder / f"{name}-{width}.png", compress_level=1)


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else None
    scenes: list[Scene] = [
        home,
        alone,
        challenge,
        cards,
        evening,
        gomoku,
        battleship,
        tron,
        lesson,
        review,
        host_lost,
        hall,
        big_screen,
    ]
    for scene in scenes:
        if sys.argv[2:] and scene.__name__ not in sys.argv[2:]:
            continue
        with network(5) as lan:
            screen = lan.screen(SIZES[-1])
            for name in scene(lan, screen):
                time.sleep(0.7)
                # The big screen has no settings to choose a language in.
                if folder and scene is not big_screen:
                    survey(lan, screen, name, folder)
                elif not folder and name in IN_README:
                    picture(screen, USUAL_SIZE).save(ROOT / f"docs/screenshots/{name}.png", optimize=True)


if __name__ == "__main__":
    main()
