"""The game, with no game in progress. Read it in this order:

cards, actions      what there is, and what a player can do
options, variant    what a host may choose, and the deck, seats and points that follow
dealing             the shuffle
tricks, bidding     a round
scoring, score_pad  the next leader and the winner
"""
