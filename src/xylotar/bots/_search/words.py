"""The sentences of a hint and of a verdict. Only the rules or a proof make one sound certain."""

from collections.abc import Iterator, Mapping
from gettext import NullTranslations

from ... import Action, Bid, Card, Pass, Peek, Play, View
from ..._engine.position import table_of
from ..._rulebook.tricks import beats
from ...deduction import deduce
from ...render import label
from ...render._language import Language
from .estimates import Decision, Estimate

LIKELY, UNLIKELY = 0.7, 0.3
MOST_NAMED = 3  # Any more close actions are only counted.
MORE_POINTS = 0.5  # A player would wonder why an action that scores this much more is not the hint.


class Coach(Language):
    """Speaks to `player` about the decision that is theirs to make in `view`."""

    def __init__(self, view: View, player: int, language: str | NullTranslations) -> None:
        super().__init__(language)
        self.view, self.player, self.table = view, player, table_of(view)
        self.is_for_ghost = view.seat_to_act != player

    def hint(self, estimates: Mapping[Action, Estimate]) -> Iterator[str]:
        (action, best), *others = estimates.items()
        if self.is_for_ghost:
            yield self.say("Hint for your ghost: {action}.", action=self._name(action))
        else:
            # Translators: An {action} is a button's label, with its first letter in lower case.
            yield self.say("Hint: {action}.", action=self._name(action))
        rules = self.view.rules
        if not others:
            yield self.say("It is the only legal move.")
        if best.is_sure_win and self.view.round_number - rules.rounds == rules.max_extra_rounds:
            yield self.say("With the right moves after it, it is a sure win, alone or shared.")
        elif best.is_sure_win:
            yield self.say("With the right moves after it, it is a sure win.")
        yield from self._effect(action, best)
        yield from self._bid(action, best)
        yield self.say("Expect about {points} points this round.", points=self._tenths(best.points))
        if best.standard_error is None:
            yield self.say("That is a rough guess, from one simulation.")
        yield from self._others(best, dict(others))

    def verdict(self, decision: Decision) -> Iterator[str]:
        played, best = self._name(decision.played), self._name(decision.best)
        when = {"round": self.view.round_number, "trick": len(self.view.tricks) + 1}
        if self.is_for_ghost:
            yield self.say(
                "Round {round}, trick {trick}, for your ghost: you chose to {action}.",
                action=played,
                **when,
            )
        else:
            yield self.say(
                "Round {round}, trick {trick}: you chose to {action}.", action=played, **when
            )
        if decision.played == decision.best:
            yield self.say("That was no mistake: the search found nothing better.")
        elif not decision.is_mistake:
            yield self.say("The search found no mistake, but would rather {action}.", action=best)
        else:
            yield self.say("It was better to {action}.", action=best)
            if decision.gave_up_win:
                yield self.say("Your move gave up a sure win.")
            if round(decision.loss, 1):
                yield self.say(
                    "The cost was about {points} points, against the average opponent.",
                    points=self._tenths(decision.loss),
                )

    def _effect(self, action: Action, estimate: Estimate) -> Iterator[str]:
        match action:
            case Play(slot):
                yield from self._trick(slot, estimate)
            case Peek(left, right):
                yield from [self._holds(left), self._holds(right)]
            case Pass() if self.view.tricks_left > 2:
                yield self.say("You can still bid after your next card.")
            case Pass():
                yield self.say("The card that you keep in the last trick will be your bid.")

    def _trick(self, slot: int, estimate: Estimate) -> Iterator[str]:
        """What the card does in this trick: by the rules if they settle it, else by the figures."""
        table, is_unsettled = self.table, True
        if ahead := table.ahead:
            color, trump = self.view.rows[table.seat][slot].color, table.round.variant.trump
            values = deduce(self.view).odds(table.seat, slot)
            wins = [beats(Card(color, value), ahead.card, trump) for value in values]
            if not any(wins):
                yield self.say("It cannot take this trick.")
                is_unsettled = self.is_for_ghost
            elif all(wins) and not table.waiting:
                yield self.say("It takes this trick.")
                return
            if self.is_for_ghost and self._has_lost_trick():
                yield self.say("Your own card is already beaten.")
                return
            if ahead.seat == self.player and not any(wins) and not table.waiting:
                yield self.say("This trick is then yours.")
                return
        if not is_unsettled or estimate.standard_error is None:
            return
        if estimate.trick_chance >= LIKELY:
            yield self.say("You will probably take this trick.")
        elif estimate.trick_chance <= UNLIKELY:
            yield self.say("You will probably not take this trick.")
        else:
            yield self.say("You may or may not take this trick.")

    def _holds(self, slot: int) -> str:
        """The fewest values among which this card of the player's is likely to be."""
        odds = deduce(self.view).odds(self.player, slot)
        values: list[int] = []
        while sum([odds[value] for value in values]) < LIKELY:
            values.append(max(odds.keys() - values, key=odds.__getitem__))
        *lower, top = sorted(values)
        value = self.say("{items} or {last}", items=self.commas(lower), last=top) if lower else top
        if len(values) == len(odds):
            return self.say("The card in slot {slot} must be {value}.", slot=slot, value=value)
        return self.say("The card in slot {slot} is probably {value}.", slot=slot, value=value)

    def _bid(self, action: Action, estimate: Estimate) -> Iterator[str]:
        """What the bid still needs, once the player has one."""
        view, player, table = self.view, self.player, self.table
        card = view.rows[player][action.slot] if isinstance(action, Bid) else view.bids[player]
        if card is None or card.value is None:
            if view.tricks_left == 1 and not self.is_for_ghost:
                yield self.say("Your other card becomes your bid.")
            return
        bid, won = card.value, view.tricks_won[player]
        left = view.tricks_left - self._has_lost_trick()
        # A full trick is not collected until its last player has bid or passed.
        if view.trick and view.trick.winner == player and len(table.trick) == len(view.rows):
            won, left = won + 1, left - 1
            yield self.say("This trick is yours, which makes {count}.", count=won)
        if not won <= bid <= won + left:
            yield self.say("Your bid of {bid} is out of reach.", bid=bid)
            return
        if bid == won:
            yield self.say("To hit your bid of {bid}, take no more tricks.", bid=bid)
        else:
            yield self.say_counted(
                "Your bid of {bid} needs {count} more trick than you have now.",
                "Your bid of {bid} needs {count} more tricks than you have now.",
                bid - won,
                bid=bid,
                count=bid - won,
            )
        if estimate.hit_chance == 0:
            yield self.say("The search found no way to hit it after this move.")
        elif estimate.standard_error is not None:
            yield self._hit_chance(estimate.hit_chance)
        if not view.rules.bid_bonus:
            yield self.say("A hit brings no bonus in this game.")

    def _hit_chance(self, chance: float) -> str:
        if chance >= LIKELY:
            return self.say("You will probably hit it.")
        if chance <= UNLIKELY:
            return self.say("You will probably miss it.")
        return self.say("You have a fair chance to hit it.")

    def _others(self, best: Estimate, others: Mapping[Action, Estimate]) -> Iterator[str]:
        """The actions that may be as good, and why one that scores more is not better."""
        if close := [self._name(action) for action, other in others.items() if other.is_close]:
            if (more := len(close) - MOST_NAMED + 1) > 1:
                counted = self.say_counted("{count} more", "{count} more", more, count=more)
                close[MOST_NAMED - 1 :] = [counted]
            yield self.say("May be as good: {actions}.", actions=self.listed(close))
        for action, other in sorted(others.items(), key=lambda each: -each[1].points):
            if other.points < best.points + MORE_POINTS:
                return
            name = self._name(action)
            if best.is_sure_win and not other.is_sure_win:
                yield self.say("To {action} may score more, but no win is proved.", action=name)
                return
            if other.lead < best.lead:
                yield self.say(
                    "To {action} may score more, but helps the opposition even more.", action=name
                )
                return

    def _has_lost_trick(self) -> bool:
        trick = self.view.trick
        if trick is None or trick.winner == self.player:
            return False
        return self.player in [play.seat for play in trick.plays]

    def _name(self, action: Action) -> str:
        words = label(action, self.view, language=self.catalog)
        return words[0].lower() + words[1:]

    def _tenths(self, number: float) -> str:
        whole, tenths = divmod(round(10 * number), 10)
        # Translators: A number such as 7.5. Every {points} of a hint or a review has this form.
        return self.say("{whole}.{tenths}", whole=whole, tenths=tenths)
