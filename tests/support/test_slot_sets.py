"""Sets of slots are an integer's bits, for speed. They are held to plain lists."""

from itertools import combinations

import pytest

from xylotar._support import slot_sets

ROW = range(15)
SOME_SETS = [list(some) for count in (1, 2, 3, 14, 15) for some in combinations(ROW, count)]


def test_a_set_has_the_slots_that_it_was_made_of():
    assert slot_sets.slots_in(slot_sets.set_of([])) == slot_sets.slots_in(slot_sets.NO_SLOTS) == []
    for members in SOME_SETS:
        made = slot_sets.set_of(members)
        assert made == slot_sets.set_of(members * 2)
        assert (
            slot_sets.slots_in(made)
            == [slot for slot in ROW if slot_sets.has(made, slot)]
            == members
        )
        assert (slot_sets.size(made), slot_sets.highest(made)) == (len(members), min(members))


def test_a_set_without_a_slot_keeps_the_others():
    for members in SOME_SETS:
        for gone in members:
            left = slot_sets.without(slot_sets.set_of(members), gone)
            assert slot_sets.slots_in(left) == [slot for slot in members if slot != gone]


@pytest.mark.parametrize("length", [12, 13, 15])
def test_a_full_row_has_every_slot(length):
    assert slot_sets.full_row(length) == slot_sets.set_of(range(length))


def test_slots_are_grouped():
    groups = slot_sets.group_slots([2, 0, 2, 2, 0], 4)
    assert [slot_sets.slots_in(group) for group in groups] == [[1, 4], [], [0, 2, 3], []]
