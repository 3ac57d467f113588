"""A whole game against bots, to click through: python -m examples.textual_game --language ru

It has no rule and no sentence of its own: the library words the turn and the hint, and
`action_for` says what a click means.
"""

import argparse
import asyncio
import random
import sys

import xylotar as xy
from xylotar import bots, render

try:
    from textual import work
    from textual.app import App, ComposeResult
    from textual.containers import HorizontalGroup
    from textual.events import Click
    from textual.widgets import Button, Label, RichLog
except ModuleNotFoundError as error:
    sys.exit(f'This game needs {error.name}. Install the extra: pip install ".[textual]"')

WORDS = {"en": ("You", "Hint"), "ru": ("Вы", "Совет")}


class Key(Label):
    """One slot of a row: its value, if that is known, above its number."""

    def __init__(self, seat: int, slot: int) -> None:
        super().__init__(id=f"key-{seat}-{slot}")
        self.seat, self.slot = seat, slot

    def show(self, card: xy.Slot, language: str) -> None:
        paint, is_down = render.PALETTE[card.color], card.status is xy.SlotStatus.DOWN
        self.update(f"[bold]{'?' if card.value is None else card.value}[/]\n{self.slot}")
        self.styles.background, self.styles.color = (paint, "black") if is_down else (None, paint)
        self.tooltip = render.color_name(card.color, language=language)


class Game(App[None]):
    CSS = """
    Label { width: 1fr; }
    #heading, .row { margin-bottom: 1; }
    .seat { width: 20; }
    Key { width: 3; margin-right: 1; text-align: center; }
    .acting, #status { color: $warning; text-style: bold; }
    .picked { tint: white 30%; text-style: underline; }
    #status { min-height: 2; }
    #remark { color: $text-accent; }
    """

    def __init__(self, state: xy.State, language: str = "en", pause: float = 0.7) -> None:
        super().__init__()
        self.state, self.language, self.pause = state, language, pause
        self.you, self.hint = WORDS[language]
        self.prompt: render.Prompt | None = None  # There is none while frames are shown.

    def compose(self) -> ComposeResult:
        yield Label(id="heading")
        for seat in self.state.rules.seating:
            keys = [Key(seat, slot) for slot in range(self.state.rules.row_length)]
            yield HorizontalGroup(Label(id=f"seat-{seat}", classes="seat"), *keys, classes="row")
        yield from [Label(id=name) for name in ("trick", "status")]
        with HorizontalGroup():
            yield Button(self.hint, id="hint", action="app.hint", compact=True, variant="success")
            yield Button(id="pass", action="app.pass", compact=True, variant="primary")
        yield Label(id="remark")
        yield RichLog(wrap=True, min_width=0)

    def on_mount(self) -> None:
        self.query_one(RichLog).anchor()  # It keeps to its last line when a hint makes it shorter.
        self.play_on(since=0)

    def show(self, **texts: str) -> None:
        """Write each text in the label whose id is its keyword."""
        for name, text in texts.items():
            self.query_one(f"#{name}", Label).update(text)

    @work
    async def play_on(self, since: int) -> None:
        """Let the bots play, show each frame, and then prompt the person, who is player 0."""
        language, rules, passing = self.language, self.state.rules, self.query_one("#pass", Button)
        players = [None, *[bots.policy_bot] * (rules.players - 1)]
        self.state = bots.play_out(self.state, players, random.Random())
        view, passing.visible = xy.view_for(self.state, 0), False
        for frame in render.frames(view, since=since):
            for key in self.query(Key):
                key.show(frame.rows[key.seat][key.slot], language)
            plays = frame.trick.plays if frame.trick else ()
            cards = [render.card_name(play.card, language=language) for play in plays]
            self.show(trick=" · ".join(cards))
            told = render.describe(frame.event, rules, viewer=0, language=language)
            self.query_one(RichLog).write(told)
            await asyncio.sleep(self.pause)
        self.prompt = prompt = render.prompt(view, language=language)
        self.show(heading=" ".join([prompt.heading, *prompt.notes]), status=prompt.status)
        names = [self.you, *render.seat_names(rules, language=language)[1:]]
        for seat, tally in enumerate(prompt.tallies):
            score = "" if rules.is_ghost(seat) else f": {view.scores[seat]}"
            label = self.query_one(f"#seat-{seat}", Label)
            label.set_class(seat == view.seat_to_act, "acting")
            label.update(f"{names[seat]}{score}\n{tally}")
        passing.label = render.label(xy.Pass(), view, language=language)
        passing.visible = xy.Pass() in xy.legal_actions(view)

    def on_click(self, event: Click) -> None:
        key = event.widget
        if not (self.prompt and isinstance(key, Key) and key.seat == self.state.seat_to_act):
            return
        picked = [each.slot for each in self.query(".picked").results(Key)]  # The first of a pair.
        if reason := self.prompt.blocked[key.slot]:
            self.show(remark=reason)
        elif action := xy.action_for(self.state, *picked, key.slot):
            self.act(action)
        else:
            key.add_class("picked")

    def action_pass(self) -> None:
        if self.prompt:
            self.act(xy.Pass())

    @work(exclusive=True, group="hint")
    async def action_hint(self) -> None:
        state, view = self.state, xy.view_for(self.state, 0)
        if self.prompt and self.prompt.choices:
            self.show(remark="…")
            estimates = await asyncio.to_thread(bots.SearchBot().analyze, view, random.Random(0))
            if self.state is state:  # The person may have moved while the search ran.
                self.show(remark=bots.explain_hint(view, estimates, language=self.language))

    def act(self, action: xy.Action) -> None:
        self.query(Key).remove_class("picked")
        if error := xy.why_illegal(self.state, action):
            self.show(remark=render.explain_refusal(error, language=self.language))
            return
        self.show(status="", remark="")
        since = self.state.event_count
        self.state, self.prompt = xy.apply(self.state, action), None
        self.play_on(since)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Xylotar against bots. Ctrl+Q quits.")
    parser.add_argument("--language", choices=WORDS, default="en")
    Game(xy.new_game(4), parser.parse_args().language).run()
