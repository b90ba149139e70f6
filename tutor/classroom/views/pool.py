"""The pooled experiment, in words and as a chart."""

from collections.abc import Sequence

from markupsafe import Markup

from tutor.analysis.estimates import proportion
from tutor.analysis.lansquenet.exact import full_shoe_odds
from tutor.classroom.experiment import running_totals
from tutor.classroom.material import Experiment
from tutor.classroom.plan import Stage
from tutor.classroom.results import Entry, Tally, total
from tutor.present.charts import convergence_chart
from tutor.present.language import Translator, Words


def pool_sentence(t: Translator, experiment: Experiment, stage: Stage, pooled: Tally) -> Words:
    """It says what the interval shows, including when that is "too early to tell" or a miss."""
    if not pooled.coups:
        return t("classroom.pool.empty")
    share = proportion(pooled.wins, pooled.coups)
    facts = {"wins": pooled.wins, "coups": pooled.coups, "share": share.value}
    if stage == "exact":
        exact = full_shoe_odds(experiment.decks).banker_wins
        finding = t(
            f"classroom.pool.{'holds' if share.low <= exact <= share.high else 'misses'}", exact=exact
        )
    else:
        side = "above" if share.low > 0.5 else "below" if share.high < 0.5 else "undecided"
        finding = t(f"classroom.pool.{side}")
    return t("classroom.pool.sentence", **facts, low=share.low, high=share.high, finding=finding)


def pool_chart(t: Translator, experiment: Experiment, stage: Stage, entries: Sequence[Entry]) -> Markup:
    sentence = pool_sentence(t, experiment, stage, total(entry.tally for entry in entries))
    exact = full_shoe_odds(experiment.decks).banker_wins if stage == "exact" else None
    return convergence_chart(t, "pool", t("classroom.pool.title"), sentence, running_totals(entries), exact)
