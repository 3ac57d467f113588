"""A whole game against bots, by mouse or keys: python -m examples.textual_game --language ru

It has no rule and no sentence of its own: the library words the turn and the hint, and
`render.pick` says what a click means.
"""

import argparse
import asyncio
import random
import sys
from typing import ClassVar

import xylotar as xy
from xylotar import bots, render

try:
    from textual import work
    from textual.app import App, ComposeResult
    from textual.binding import BindingType
    from textual.containers import HorizontalGroup
    from textual.widgets import Button, Label, RichLog
except ModuleNotFoundError as error:
    sys.exit(f'This game needs {error.name}. Install the extra: pip install ".[textual]"')

WORDS = {
    "en": ("You", "Hint (H)", "← → Enter: pick   Ctrl+Q: quit"),
    "ru": ("Вы", "Совет (H)", "← → Enter: выбрать   Ctrl+Q: выйти"),
}


class Key(Label):
    """One slot of a row: its color's name, its value and its number. It needs no color to be read.

    A face-down card shows `?`, or `(7)` once you have seen it. A played one shows `7`, and the bid
    `=7`. Stars mark a picked card, and `>` the card that Enter would pick.
    """

    BINDINGS: ClassVar[list[BindingType]] = [("enter,space", "pick")]

    def __init__(self, seat: int, slot: int) -> None:
        super().__init__(id=f"key-{seat}-{slot}")
        self.seat, self.slot, self.face = seat, slot, ""

    def show(self, card: xy.Slot, language: str, *, is_picked: bool = False) -> None:
        name, paint = render.color_name(card.color, language=language), render.PALETTE[card.color]
        if card.status is xy.SlotStatus.DOWN:
            paint = f"black on {paint}"
            value = "?" if card.value is None else f"({card.value})"
        else:
            value = f"={card.value}" if card.status is xy.SlotStatus.BID else str(card.value)
        self.face = f"[{paint}]{name[:3]}\n{value.center(3, '*' if is_picked else ' ')}[/]"
        self.tooltip = name
        self.refresh()

    def render(self) -> str:
        number = f"[bold reverse]>{self.slot:<2}[/]" if self.has_focus else f" {self.slot}"
        return f"{self.face}\n{number}"

    async def action_pick(self) -> None:
        await self.run_action(f"app.pick({self.seat}, {self.slot})")

    async def on_click(self) -> None:
        await self.action_pick()


class Game(App[None]):
    CSS = """
    Label { width: 1fr; }
    #heading { margin-bottom: 1; }
    .seat { width: 20; }
    Key { width: 4; height: 3; }
    .acting, #status { color: $warning; text-style: bold; }
    #keys { text-align: right; }
    #status { min-height: 2; }
    #remark { color: $text-accent; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        ("left", "step(-1)"),
        ("right", "step(1)"),
        ("h,H,\N{CYRILLIC SMALL LETTER ER}", "hint"),  # Each is the same key in the Russian layout.
        ("p,P,\N{CYRILLIC SMALL LETTER ZE}", "pass"),
    ]

    def __init__(self, state: xy.State, language: str = "en", pause: float = 0.7) -> None:
        super().__init__()
        self.state, self.language, self.pause = state, language, pause
        self.you, self.hint, self.keys = WORDS[language]
        self.prompt: render.Prompt | None = None  # There is none while frames are shown.
        self.picked: tuple[int, ...] = ()

    def compose(self) -> ComposeResult:
        yield Label(id="heading")
        for seat in self.state.rules.seating:
            keys = [Key(seat, slot) for slot in range(self.state.rules.row_length)]
            yield HorizontalGroup(Label(id=f"seat-{seat}", classes="seat"), *keys)
        yield from [Label(id=name) for name in ("trick", "status")]
        with HorizontalGroup():
            yield Button(self.hint, id="hint", action="app.hint", compact=True, variant="success")
            yield Button(id="pass", action="app.pass", compact=True, variant="primary")
            yield Label(self.keys, id="keys")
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
        for frame in render.frames(view, since=since, revision=view.revision):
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
        passing.label = f"{render.label(xy.Pass(), view, language=language)} (P)"
        passing.visible = xy.Pass() in xy.legal_actions(view)
        self.offer_keys(view, prompt)

    def offer_keys(self, view: xy.View, prompt: render.Prompt) -> None:
        """Let the arrows reach each card that can be picked, and start at the first choice."""
        for key in self.query(Key):
            key.can_focus = key.seat == view.seat_to_act and not prompt.blocked[key.slot]
        if prompt.choices:
            slots = prompt.choices[0].action.slots
            self.query_one(f"#key-{view.seat_to_act}-{slots[0]}" if slots else "#pass").focus()

    def action_step(self, direction: int) -> None:
        if self.prompt:
            (self.screen.focus_next if direction > 0 else self.screen.focus_previous)(Key)

    def action_pick(self, seat: int, slot: int) -> None:
        if not self.prompt:
            return
        view, language = xy.view_for(self.state, 0), self.language
        self.picked, action, reason = render.pick(view, self.picked, seat, slot, language=language)
        for key in self.query(Key):
            is_picked = key.seat == view.seat_to_act and key.slot in self.picked
            key.show(view.rows[key.seat][key.slot], language, is_picked=is_picked)
        self.show(remark=reason or "")
        if action:
            self.act(action)

    def action_pass(self) -> None:
        if not self.prompt:
            return
        if error := xy.why_illegal(self.state, xy.Pass()):
            self.show(remark=render.explain_refusal(error, language=self.language))
        else:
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
        self.show(status="", remark="")
        self.set_focus(None)
        since = self.state.event_count
        self.state, self.prompt, self.picked = xy.apply(self.state, action), None, ()
        self.play_on(since)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Xylotar against bots. Ctrl+Q quits.")
    parser.add_argument("--language", choices=WORDS, default="en")
    Game(xy.new_game(4), parser.parse_args().language).run()
