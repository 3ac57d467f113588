"""The games for checking a port are right, meet every situation, and catch a porter's faults."""

import hashlib
import json

import pytest

import xylotar as xy
from tests.games import ROOT, rules_for, steady
from tests.referee import Referee
from tools import porting_games

TEXT = (ROOT / "examples/porting/games.json").read_text("ascii")
GAMES, SHUFFLES = json.loads(TEXT)["games"], json.loads(TEXT)["shuffles"]
RESULTS = [result for game in GAMES for result in game["results"]]
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game["name"])


def as_json(value):
    return json.loads(json.dumps(value, default=str))


def deals_of(game):
    return [[list(map(xy.Card.parse, row)) for row in deal] for deal in game["deals"]]


@pytest.mark.slow
def test_the_file_is_what_the_tool_writes():
    assert porting_games.generated() == TEXT, "run python -m tools.porting_games"


@each_game
def test_the_library_plays_the_game_alike(game):
    state = xy.new_game(xy.Rules(**game["rules"]), leader=game["leader"], deals=deals_of(game))
    for action, legal in zip(game["actions"], game["legal"], strict=True):
        assert as_json(xy.legal_actions(state)) == legal
        state = xy.apply(state, xy.parse_action(action))
    for result, expected in zip(state.results, game["results"], strict=True):
        assert as_json({key: getattr(result, key) for key in expected}) == expected
    assert state.is_over
    assert list(state.winners) == game["winners"]


def agrees(referee_class, game):
    first, *later = deals_of(game)
    referee = referee_class(xy.Rules(**game["rules"]), game["leader"], first)
    for action, legal in zip(game["actions"], game["legal"], strict=True):
        if referee.phase == "deal":
            referee.start_round(later.pop(0))
        if referee.phase == "over" or list(map(str, referee.legal())) != legal:
            return False
        referee.act(xy.parse_action(action))
    return (referee.results, referee.winners) == (game["results"], game["winners"])


@each_game
def test_the_referee_plays_the_game_alike(game):
    assert agrees(Referee, game)


def test_the_shuffles_are_what_a_seed_deals(players):
    shuffles = [shuffle for shuffle in SHUFFLES if shuffle["players"] == players]
    assert shuffles
    for shuffle in shuffles:
        start = xy.new_game(rules_for(players, rounds=shuffle["round"]), seed=shuffle["seed"])
        state = steady(start, lambda state, n=shuffle["round"]: state.round_number == n)
        assert as_json(state.deal) == shuffle["deal"]


def test_the_shuffles_follow_the_method_that_the_manual_gives():
    colors = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink"]
    for shuffle in SHUFFLES:
        deck = [(color, value) for n, color in enumerate(colors) for value in range(11 - n)]
        if shuffle["players"] == 3:
            deck = [card for card in deck if card[0] not in ("red", "orange")]
        text = f"xylotar deal {shuffle['round']} {shuffle['seed']}"
        stream = hashlib.shake_256(text.encode()).digest(8 * len(deck))
        keys = {card: stream[8 * n : 8 * n + 8] for n, card in enumerate(deck)}
        deck.sort(key=keys.get)
        length = len(deck) // len(shuffle["deal"])
        for seat, dealt in enumerate(shuffle["deal"]):
            row = sorted(deck[seat * length :][:length], key=lambda card: -card[1])
            assert [f"{color} {value}" for color, value in row] == dealt


def test_every_table_size_and_house_rule_is_played():
    rules = [xy.Rules(**game["rules"]) for game in GAMES]
    assert {each.players for each in rules} == {2, 3, 4, 5}
    assert {each.lead_ban for each in rules} == {True, False}
    assert {each.bid_bonus for each in rules} > {5}


def test_every_verdict_is_met_and_a_tie_stands_both_with_and_without_hits():
    met = {(r["verdict"], any(r["hit"][p] for p in r["contenders"])) for r in RESULTS}
    assert {verdict for verdict, _ in met} == set(xy.Verdict)
    assert met >= {(verdict, hit) for verdict in ("tied", "shared") for hit in (True, False)}


def test_a_forced_bid_a_hit_of_zero_a_tie_for_the_lead_and_an_outsiders_win_are_met():
    game = GAMES[0]
    chosen_bids = sum(action.startswith("bid") for action in game["actions"])
    assert 0 < chosen_bids < game["rules"]["players"] * len(game["results"])
    assert any(r["hit"][0] and r["tricks_won"][0] == 0 for r in game["results"])
    assert any(r["totals"].count(min(r["totals"])) > 1 for r in game["results"][:-1])
    *_, tie, last = game["results"]
    assert tie["verdict"] == "tied"
    assert last["contenders"][0] not in tie["contenders"]


# Each fault is a piece of the referee's source, and what a porter might have written instead.
FAULTS = {
    "red is always trump": ('"yellow" if self.players == 3 else "red"', '"red"'),
    "the highest value wins, whatever was led": ("c.color == led, ", ""),
    "a void player must trump": (
        "same or row",
        "same or [s for s in row if row[s].color == self.trump] or row",
    ),
    "the ban covers only slot 0": ("slot != min(row)", "slot != 0"),
    "the ban covers equal values": ("slot != min(row)", "row[slot].value != row[min(row)].value"),
    "the ban is lifted only for a lone card": ("(1 if self.bids[self.seat] else 2)", "1"),
    "the ban is lifted for any two cards": ("== (1 if self.bids[self.seat] else 2)", "<= 2"),
    "lead_ban is ignored": (" or not self.rules.lead_ban", ""),
    "a peek cannot span a gap": ("in pairwise(row))", "in pairwise(row) if right == left + 1)"),
    "a bid is forced a turn early": ("forced = len(row) == 2", "forced = len(row) == 3"),
    "ghosts sit after both players": ("[0, 2, 1, 3]", "[0, 1, 2, 3]"),
    "a ghost may peek": (" and seat < self.players", ""),
    "more tricks than the bid also hit": (".value == self.won[p]", ".value <= self.won[p]"),
    "a bid of 0 cannot hit": (".value == self.won[p]", ".value == self.won[p] > 0"),
    "a bonus of 0 means the default": ("self.rules.bid_bonus", "(self.rules.bid_bonus or 5)"),
    "a tied leader leads again": (
        '"deal", (self.leader + 1) % self.players',
        '"deal", self.leader',
    ),
    "the lowest number leads a tie": ('"deal", (self.leader + 1) % self.players', '"deal", 0'),
    "the lead passes to the right": ("self.leader + 1", "self.leader - 1"),
    "the most tricks break a tie": ("self.won[p] <= self.won[q]", "self.won[p] >= self.won[q]"),
    "tricks break a tie with no hit": ("in tied if hit[p]]", "in tied if hit[p]] or tied"),
    "any player's hit breaks a tie": ("in tied if hit[p]", "in range(self.players) if hit[p]"),
    "every hitter shares the win": ("fewest or tied", "hitters or tied"),
    "one extra round too many": (">= self.rules.rounds + cap", "> self.rules.rounds + cap"),
    "a limit of 0 means no limit": ("cap is not None and", "cap and"),
}


@pytest.mark.parametrize(("right", "wrong"), FAULTS.values(), ids=FAULTS)
def test_the_games_catch_a_porters_fault(right, wrong):
    source, port = (ROOT / "tests/referee.py").read_text("utf-8"), {}
    assert right in source
    exec(source.replace(right, wrong), port)
    assert not all(agrees(port["Referee"], game) for game in GAMES)
