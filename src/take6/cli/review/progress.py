"""Starting a review from the command line's options, and showing its progress."""

from collections.abc import Iterator

from take6.ai import precompile
from take6.analysis import Decision, Review
from take6.cli.console import announce_compiler, status
from take6.rules import Match, Seat, Take6Error, View


def start_review(match: Match, *, seat: Seat | None, deal: int | None, seed: int, effort: float) -> Review:
    """`deal` counts from 1. Raises `Take6Error` for a seat or a deal that the match lacks, or for too much work."""
    seat = match.view(seat).seat
    if deal is not None and not 1 <= deal <= len(match.deals):
        raise Take6Error("no_such_deal", f"There is no deal {deal!r:.40}: the deals are 1 to {len(match.deals)}")
    try:
        return Review(match, seat=seat, deal=None if deal is None else deal - 1, seed=seed, effort=effort)
    except Take6Error as error:
        raise Take6Error(error.code, f"{error}: choose some with --seat or --deal") from None


def decisions_with_progress(review: Review) -> Iterator[tuple[View, Decision]]:
    """Each with what its player knew."""
    if review.points:
        announce_compiler("rollouts")
        with status("Getting ready"):
            precompile.load("rollouts")
    for number, point in enumerate(review.points):
        with status(f"Reviewing decision {number + 1:,} of {len(review.points):,}"):
            decision = review.decision(number)
        yield point.view, decision
