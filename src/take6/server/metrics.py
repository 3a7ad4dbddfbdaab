"""What /metrics shows. No label holds anything that a user chose."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]
_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

SOCKETS = Gauge("take6_sockets", "Open sockets")
ROOMS = Gauge("take6_tables", "Rooms in memory")
THINKING = Gauge("take6_thinking_queue", "Bots' moves and other jobs that wait for a worker")
EFFORT = Gauge("take6_bot_effort", "The share of its full search that master's next move gets")
DATABASE_UP = Gauge("take6_database_up", "1 if the latest round of housekeeping reached the database")
REVIEWS_WAITING = Gauge("take6_reviews_waiting", "Finished matches that wait for their reviews, on all processes")
REVIEWS = Counter("take6_reviews", "Matches reviewed in the background")
FACTS = Counter("take6_facts", "Facts stored")
MATCHES = Counter("take6_matches", "Matches finished")
RACES = Counter("take6_races_lost", "Appends that another process got ahead of")
REFUSALS = Counter("take6_refusals", "Refusals sent", ["reason"])
DROPPED = Counter("take6_slow_readers", "Sockets dropped for not reading")
COMMANDS = Histogram("take6_command_seconds", "From reading a command to queueing its updates", buckets=_SECONDS)
COMMITS = Histogram("take6_commit_seconds", "One commit of a batch of appends", buckets=_SECONDS)
