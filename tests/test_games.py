"""The games that other tests look at leave no option untried."""

import attrs

import xylotar as xy
from tests.games import varied_games


def test_the_varied_games_have_an_unusual_value_of_every_option(players):
    """If this fails for a new option, draw it in `any_rules`."""
    tried = [attrs.asdict(end.rules) for end in varied_games(players, 1)]
    fixed = {name for name in attrs.fields_dict(xy.Rules) if len({row[name] for row in tried}) == 1}
    assert fixed == {"players", "two_player"}  # These follow from the table's size.
