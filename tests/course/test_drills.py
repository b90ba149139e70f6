import pytest

from tutor.course.drills import DRILLS, ROUND, deal_drill
from tutor.engine.cards import parse_card
from tutor.present.language import translator
from tutor.present.lessons.wording import placeholder_faults, plain


def right(frame):
    return [choice for choice in frame.task.choices if choice.verdict == "right"]


@pytest.mark.parametrize("drill", DRILLS)
def test_a_round_depends_on_its_seed_alone_and_has_its_words(drill):
    first, again, other = (deal_drill.__wrapped__(drill, seed) for seed in (1, 1, 2))
    shown = [[(frame.state, frame.rows) for frame in frames] for frames in (first, again, other)]
    assert len(first) == ROUND and shown[0] == shown[1] != shown[2]
    for t in map(translator, ("en", "fa")):
        for frame in first + other:
            assert plain(t, frame.text, frame.fact) and plain(t, frame.hint, frame.fact)
            assert not any(
                placeholder_faults(t, text, frame.fact) for text in (frame.text, frame.hint, frame.done)
            )


def test_legal_cards_follow_suit_or_trump():
    duties = set()
    for frame in deal_drill("legal-cards", 3):
        deal = frame.state.deal
        hand = set(deal.hands[frame.seat])
        following, trumps = (
            {c for c in hand if c.suit is suit} for suit in (deal.trick[0].card.suit, deal.contract.trump)
        )
        assert {choice.cards[0] for choice in right(frame)} == (following or trumps or hand)
        duties.add("follow" if following else "trump" if trumps else "free")
    assert len(duties) == 3


def test_the_trick_goes_to_the_highest_trump_or_card_of_the_suit_led():
    for frame in deal_drill("trick-winner", 3):
        cards = frame.rows[0].cards
        best = max(cards, key=lambda card: (card.suit is frame.trump, card.suit is cards[0].suit, card.rank))
        assert [choice.label for choice in right(frame)] == [best]


def test_the_first_speaker_is_not_given_away():
    for frame in deal_drill("first-speaker", 3):
        state = frame.state
        holders = [
            seat for card in ("JS", "7S") for seat in range(3) if parse_card(card) in state.deal.hands[seat]
        ]
        speaker = (state.dealer + 1) % 3 if state.deals_done else holders[0]
        assert [choice.label for choice in right(frame)] == [state.players[speaker]]
        assert state.to_act is None


def test_the_score_is_not_given_away():
    for frame in deal_drill("score", 3):
        (answer,) = right(frame)
        assert answer.label == answer.beats[-1].state.scores[frame.seat]
        assert len({choice.label for choice in frame.task.choices}) == 4
        assert (frame.state.scores, frame.state.deal.scores) == ((0, 0, 0), ())
