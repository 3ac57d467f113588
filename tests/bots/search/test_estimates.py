from xylotar.bots._search.estimates import gap


def test_a_gap_counts_only_if_neither_luck_nor_the_network_can_explain_it():
    assert gap([1] * 5, is_predicted=False) == (1, 0, 0)
    assert not gap([0, 3, 1, -1, 2], is_predicted=False).exceeds(0)
    assert not gap([0.3] * 5, is_predicted=True).exceeds(0)
    assert not gap([9], is_predicted=False).exceeds(0)
