"""The sentences of a verdict on a past decision, told from the view that the player had then."""

from collections.abc import Iterator

from ... import View
from ..._rulebook.scoring import can_share_win
from ...render._captions import round_title
from ...render._language import Language
from ...render._prompts import action_words
from .._endings import Win, win_kept
from .._search.estimates import Decision


def verdict(view: View, player: int, decision: Decision, words: Language) -> Iterator[str]:
    """When the decision was made, what was chosen, and what that cost."""
    played, best = [action_words(each, view, words) for each in (decision.played, decision.best)]
    fields = {"round": _round(view, words), "trick": len(view.tricks) + 1, "action": played}
    if view.seat_to_act == player:
        yield words.say("{round}, trick {trick}: you chose to {action}.", **fields)
    else:
        yield words.say("{round}, trick {trick}: you had your ghost {action}.", **fields)
    has_loss = decision.standard_error is not None and round(decision.loss, 1) > 0
    if decision.is_mistake:
        if decision.gave_up_win:
            yield _win_given_up(view, decision, words)
        loss = words.tenths(decision.loss)
        if has_loss and view.rules.players == 2:
            yield words.say("It cost about {loss} points against your opponent.", loss=loss)
        elif has_loss:
            yield words.say("It cost about {loss} points against the average opponent.", loss=loss)
        yield words.say("It was better to {action}.", action=best)
    elif has_loss:
        yield words.say(
            "That was not a mistake, though it might have been better to {action}.", action=best
        )
    else:
        yield words.say("That was not a mistake.")


def _round(view: View, words: Language) -> str:
    if view.round_number > view.rules.rounds:
        return round_title(view.rules, view.round_number, words)
    return words.say("Round {number}", number=view.round_number)


def _win_given_up(view: View, decision: Decision, words: Language) -> str:
    if can_share_win(view.rules, view.round_number):
        if win_kept(view, decision.played) is Win.SHARED:
            return words.say("That gave up winning alone, though a shared win was still sure.")
        if win_kept(view, decision.best) is Win.SHARED:
            return words.say("That gave up a sure share of the win.")
    return words.say("That gave up a sure win of the game.")
