from xylotar.bots._search.estimates import gap


def test_a_gap_is_taken_deal_by_deal():
    luck = [0, 9, 3, 7, 1]
    assert gap([x + 1 for x in luck], luck, is_predicted=False) == (1, 0, 0)
    assert not gap([x + 1 for x in luck], luck[::-1], is_predicted=False).exceeds(0)
    assert not gap([x + 0.3 for x in luck], luck, is_predicted=True).exceeds(0)
    assert not gap([9], [0], is_predicted=False).exceeds(0)
