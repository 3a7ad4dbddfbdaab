"""A player's progress and daily deal, as the page gets them."""

from collections.abc import Sequence

from take6.analysis import Accuracy
from take6.players import progress
from take6.players.daily import streak
from take6.rooms.state import Key
from take6.server.async_store import AsyncStore
from take6.server.protocol import progress as protocol
from take6.storage import Store


def summary_of(store: Store, keys: Sequence[Key], day: int, now: float) -> protocol.Summary:
    recent, begun = progress.recent(store.progress.latest(keys)), store.daily.try_of(keys, day)
    return protocol.Summary(
        accuracy=recent.value if progress.plays_like(recent) else None,
        ready_for=progress.ready_for(recent),
        puzzles_due=store.practice.count_due(keys, now, protocol.MOST_DUE_COUNTED),
        daily="new" if begun is None else "done" if begun[1].match else "begun",
        streak=streak(store.daily.days_played(keys), day),
    )


async def progress_of(store: AsyncStore, keys: Sequence[Key]) -> protocol.Progress:
    """One query at a time, so that the rooms' commits get in between."""
    latest = await store.run(lambda store: store.progress.latest(keys))
    periods = await store.run(lambda store: store.progress.periods(keys))
    totals = await store.run(lambda store: store.progress.totals(keys))
    rivals = await store.run(lambda store: store.progress.rivals(keys))
    lessons = await store.run(lambda store: store.progress.lesson_costs(keys))
    recent = progress.recent(latest)
    return protocol.Progress(
        recent=_estimate(recent) if latest else None,
        plays_like=progress.plays_like(recent),
        choices_missing=max(progress.FEWEST_CHOICES - recent.choices, 0),
        unreviewed=await store.run(lambda store: store.progress.unreviewed(keys)),
        chart=[
            protocol.ChartPoint(finished_at=at, matches=matches, accuracy=own.value or 0, recent=_estimate(smoothed))
            for (at, matches, own), smoothed in zip(periods, progress.trend(periods), strict=True)
        ],
        **totals._asdict(),
        rivals=[protocol.Rival(**rival._asdict()) for rival in rivals],
        lessons=[protocol.LessonCost(**cost._asdict()) for cost in lessons if cost.lesson != "unclear"],
        lesson_matches=len(latest),
    )


def daily_of(store: Store, keys: Sequence[Key], day: int) -> protocol.Daily:
    begun, results = store.daily.try_of(keys, day), None
    if begun and (own := begun[1]).match:
        results = protocol.DailyResults(
            own=protocol.DailyResult(**own._asdict()),
            master=protocol.DailyResult(**store.daily.master(day)._asdict()),
            others=protocol.Others(**store.daily.others(keys, day, own)._asdict()),
        )
    return protocol.Daily(begun=begun is not None, streak=streak(store.daily.days_played(keys), day), results=results)


def _estimate(accuracy: Accuracy) -> protocol.Estimate:
    return protocol.Estimate(accuracy=accuracy.value or 0, margin=accuracy.margin)
