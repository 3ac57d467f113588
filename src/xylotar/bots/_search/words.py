"""The sentences of a hint and of a verdict, each told from the view in which the player decides."""

from collections.abc import Iterator, Mapping

from ... import Action, View
from ..._rulebook.scoring import can_share_win
from ...render import label
from ...render._captions import round_title
from ...render._language import Language
from .estimates import Decision, Estimate
from .reasons import reasons

MOST_NAMED = 3  # Of more close actions than this, the last are only counted.
MORE_POINTS = 0.5  # A player would wonder why an action that scores this much more is not the hint.


def hint(
    view: View, player: int, estimates: Mapping[Action, Estimate], words: Language
) -> Iterator[str]:
    """The first of the actions, why it is good, and how the others compare."""
    (action, best), *others = estimates.items()
    if view.seat_to_act == player:
        # Translators: An {action} is a button's label, with its first letter in lower case.
        yield words.say("Hint: {action}.", action=_name(action, view, words))
    else:
        yield words.say("Hint for your ghost: {action}.", action=_name(action, view, words))
    if not others:
        yield words.say("It is the only legal move.")
    if best.is_sure_win and can_share_win(view.rules, view.round_number):
        yield words.say("It is a sure win of the game, alone or shared, if you play on rightly.")
    elif best.is_sure_win:
        yield words.say("It is a sure win of the game, if you play on rightly.")
    yield from reasons(view, player, action, best, words)
    yield words.say("Expect about {points} points this round.", points=_tenths(best.points, words))
    if best.standard_error is None:
        yield words.say("That is a rough guess, from one simulation.")
    yield from _others(view, best, dict(others), words)


def _others(
    view: View, best: Estimate, others: Mapping[Action, Estimate], words: Language
) -> Iterator[str]:
    if close := [_name(action, view, words) for action in others if others[action].is_close]:
        if (count := len(close) - MOST_NAMED + 1) > 1:
            # Translators: The last of the {actions} that may be as good. The count is 2 or more.
            rest = words.say("make one of {count} other moves", count=count)
            close[MOST_NAMED - 1 :] = [rest]
        yield words.say("It may be as good to {actions}.", actions=words.either(close))
    richest = max(others, key=lambda action: others[action].points, default=None)
    if richest is None or others[richest].points < best.points + MORE_POINTS:
        return
    name = _name(richest, view, words)
    if best.is_sure_win and not others[richest].is_sure_win:
        yield words.say("You may score more if you {action}, but no win is proved.", action=name)
    elif round(best.lead - others[richest].lead, 2) > 0:
        yield words.say(
            "You may score more if you {action}, but the opposition gains even more.", action=name
        )


def verdict(view: View, player: int, decision: Decision, words: Language) -> Iterator[str]:
    """When the decision was made, what was chosen, and what that cost."""
    played, best = _name(decision.played, view, words), _name(decision.best, view, words)
    fields = {"round": _round(view, words), "trick": len(view.tricks) + 1, "action": played}
    if view.seat_to_act == player:
        yield words.say("{round}, trick {trick}: you chose to {action}.", **fields)
    else:
        yield words.say("{round}, trick {trick}: you had your ghost {action}.", **fields)
    has_loss = decision.standard_error is not None and round(decision.loss, 1) > 0
    if decision.is_mistake:
        if decision.gave_up_win:
            yield words.say("That gave up a sure win of the game.")
        if has_loss:
            loss = _tenths(decision.loss, words)
            yield words.say("It cost about {loss} points against the average opponent.", loss=loss)
        yield words.say("It was better to {action}.", action=best)
    elif has_loss:
        yield words.say("That was no mistake, though it may have been better to {best}.", best=best)
    else:
        yield words.say("That was no mistake.")


def _round(view: View, words: Language) -> str:
    if view.round_number > view.rules.rounds:
        return round_title(view.rules, view.round_number, words)
    return words.say("Round {number}", number=view.round_number)


def _name(action: Action, view: View, words: Language) -> str:
    name = label(action, view, language=words.catalog)
    return name[0].lower() + name[1:]


def _tenths(number: float, words: Language) -> str:
    whole, tenths = f"{number:.1f}".split(".")
    # Translators: A number such as 7.5. The points of a hint or a review always have this form.
    return words.say("{whole}.{tenths}", whole=whole, tenths=tenths)
