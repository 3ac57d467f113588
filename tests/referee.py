"""The rules once more, slowly and plainly, with lists. The engine is held to this."""

from itertools import pairwise

from xylotar import Bid, Pass, Peek, Play


class Referee:
    def __init__(self, rules, leader, deal):
        self.rules, self.players = rules, rules.players
        self.order = [0, 2, 1, 3] if self.players == 2 else list(range(self.players))
        self.trump = "yellow" if self.players == 3 else "red"
        self.totals, self.winners, self.round, self.leader = [0] * self.players, [], 0, leader
        self.results = []
        self.start_round(deal)

    def start_round(self, deal):
        self.round += 1
        self.rows = [dict(enumerate(row)) for row in deal]
        self.won, self.bids = [0] * len(deal), [None] * len(deal)
        self.seat, self.phase, self.trick, self.peeked = self.leader, "play", [], ()

    def legal(self):
        row = self.rows[self.seat]
        if self.phase == "may_bid":
            return [Pass(), *(Peek(left, right) for left, right in pairwise(row))]
        if self.phase == "choose_bid":
            return [Bid(slot) for slot in self.peeked]
        if self.trick:
            same = [slot for slot in row if row[slot].color == self.trick[0][1].color]
            return [Play(slot) for slot in same or row]
        last_trick = len(row) == (1 if self.bids[self.seat] else 2)
        any_card = last_trick or not self.rules.lead_ban
        return [Play(slot) for slot in row if any_card or slot != min(row)]

    def act(self, action):
        row, seat = self.rows[self.seat], self.seat
        match action:
            case Play(slot):
                forced = len(row) == 2 and not self.bids[seat]
                self.trick.append((seat, row.pop(slot)))
                if forced:
                    self.bids[seat] = row.popitem()[1]
                if not self.bids[seat] and seat < self.players:
                    self.phase = "may_bid"
                    return
            case Peek(left, right):
                self.phase, self.peeked = "choose_bid", (left, right)
                return
            case Bid(slot):
                self.bids[seat] = row.pop(slot)
        self.phase = "play"
        if len(self.trick) < len(self.order):
            self.seat = self.order[(self.order.index(seat) + 1) % len(self.order)]
            return
        led = self.trick[0][1].color
        rank = {s: (c.color == self.trump, c.color == led, c.value) for s, c in self.trick}
        self.seat, self.trick = max(rank, key=rank.get), []
        self.won[self.seat] += 1
        if not any(self.rows):
            self.end_round()

    def end_round(self):
        everyone = range(self.players)
        hit = [self.bids[p].value == self.won[p] for p in everyone]
        points = [self.won[p] + self.rules.bid_bonus * hit[p] for p in everyone]
        self.totals = [self.totals[p] + points[p] for p in everyone]
        verdict, contenders, self.winners = self.judge(hit)
        self.results.append(
            {
                "leader": self.leader,
                "tricks_won": self.won,
                "bids": [str(card) for card in self.bids],
                "hit": hit,
                "points": points,
                "totals": self.totals,
                "verdict": verdict,
                "contenders": contenders,
            }
        )
        if self.winners:
            self.phase = "over"
            return
        self.phase, self.leader = "deal", (self.leader + 1) % self.players
        while self.totals[self.leader] != min(self.totals):
            self.leader = (self.leader + 1) % self.players

    def judge(self, hit):
        """The verdict, the contenders and the winners."""
        if self.round < self.rules.rounds:
            return "more_rounds", [], []
        tied = [p for p in range(self.players) if self.totals[p] == max(self.totals)]
        hitters = [p for p in tied if hit[p]]
        fewest = [p for p in hitters if all(self.won[p] <= self.won[q] for q in hitters)]
        for verdict, left in ("highest", tied), ("only_hit", hitters), ("fewest_tricks", fewest):
            if len(left) == 1:
                return verdict, tied, left
        cap = self.rules.max_extra_rounds
        if cap is not None and self.round >= self.rules.rounds + cap:
            return "shared", tied, fewest or tied
        return "tied", tied, []
