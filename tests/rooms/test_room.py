"""Joining, seating, settings, starting and standings."""

import pytest

from take6.rooms import facts
from take6.rooms.commands import AddBot, Clear, Configure, Join, Remove, Reseat, Sit, Start
from take6.rooms.state import MOST_MEMBERS, Performance
from tests.rooms.helpers import NAMES, RoomDriver, refused


def test_people_sit_in_the_order_of_joining_with_looks_of_their_own():
    room = RoomDriver("Ann", "Bo", "Cy")
    room.do("Bo", Remove(member=room.id("Bo")))
    room.join("Di")
    assert (room.lineup, room.host) == (["Ann", "Cy", "Di"], "Ann")
    assert [room.state.members[member].look for member in room.state.lineup] == [0, 2, 1]


def test_joining_twice_gives_one_seat():
    room = RoomDriver("Ann")
    assert room.join("Ann") == []
    assert room.do("Ann", Join(name="Annie")) == []


def test_spectators_and_screens_hold_no_seat():
    room = RoomDriver("Ann")
    room.join("Bo", "watch")
    room.join("TV", "screen")
    assert room.do("TV", Sit(seated=True)) == []
    assert room.lineup == ["Ann"]
    assert [member.role for member in room.state.members.values()] == ["person", "person", "screen"]


def test_a_person_sits_down_and_stands_up():
    room = RoomDriver("Ann", "Bo")
    room.do("Ann", Sit(seated=False))
    assert room.lineup == ["Bo"]
    room.do("Ann", Sit(seated=True))
    assert room.do("Ann", Sit(seated=True)) == []
    assert room.lineup == ["Bo", "Ann"]


def test_at_a_full_room_the_last_bot_makes_way():
    room = RoomDriver("Ann", bots=9)
    before = room.lineup
    room.join("Bo")
    assert room.lineup == [*before[:-1], "Bo"]
    assert len(room.state.members) == 10


def test_an_eleventh_person_watches():
    room = RoomDriver(*NAMES, "Kit")
    assert room.lineup == list(NAMES)
    with refused("seats_full", most=10):
        room.do("Kit", Sit(seated=True))
    with refused("seats_full", most=10):
        room.do("Ann", AddBot(level="easy"))


def test_a_room_has_a_limit():
    room = RoomDriver(*(f"Guest {number}" for number in range(MOST_MEMBERS)))
    with refused("room_full", most=MOST_MEMBERS):
        room.join("Ann")


@pytest.mark.parametrize("purpose", ["play", "watch", "screen"])
def test_a_locked_room_lets_only_its_members_in(purpose):
    room = RoomDriver("Ann", locked=True)
    assert room.join("Ann", purpose) == []
    with refused("room_locked"):
        room.join("Bo", purpose)


def test_a_stranger_can_do_nothing():
    with refused("not_a_member"):
        RoomDriver("Ann", "Bo").do("Cy", Start())


@pytest.mark.parametrize(
    "command",
    [AddBot(level="easy"), Remove(member=0), Reseat(member=1, place=0), Configure(changes={}), Start(), Clear()],
    ids=lambda command: command.type,
)
def test_only_the_host_runs_the_room(command):
    with refused("host_only"):
        RoomDriver("Ann", "Bo").do("Bo", command)


def test_the_host_adds_and_removes():
    room = RoomDriver("Ann", "Bo")
    room.do("Ann", AddBot(level="easy"))
    assert room.state.members[room.id("Mochi")].level == "easy"
    removal = Remove(member=room.id("Bo"))
    room.do("Ann", removal)
    assert room.do("Ann", removal) == []
    assert room.lineup == ["Ann", "Mochi"]


@pytest.mark.parametrize(("place", "lineup"), [(0, "Bo Ann Cy"), (1, "Ann Bo Cy"), (2, "Ann Cy Bo"), (9, "Ann Cy Bo")])
def test_the_host_reorders_seats(place, lineup):
    room = RoomDriver("Ann", "Bo", "Cy")
    command = Reseat(member=room.id("Bo"), place=place)
    room.do("Ann", command)
    assert room.lineup == lineup.split()
    assert room.do("Ann", command) == []


def test_only_someone_with_a_seat_can_be_moved():
    with refused("no_such_member"):
        RoomDriver("Ann").do("Ann", Reseat(member=7, place=0))


def test_a_change_of_settings_leaves_the_others_alone():
    room = RoomDriver("Ann", speed="fast")
    room.do("Ann", Configure(changes={"timer": 30}))
    assert (room.state.settings.speed, room.state.settings.timer) == ("fast", 30)
    assert room.do("Ann", Configure(changes={"timer": 30})) == []


@pytest.mark.parametrize(
    ("field", "value"),
    [("deals", 0), ("deals", 21), ("deals", True), ("target", "66"), ("timer", 4), ("turns", "expert"), ("pace", 0)],
)
def test_a_wrong_setting_is_refused_by_name(field, value):
    with refused("bad_message", field=field):
        RoomDriver("Ann").do("Ann", Configure(changes={field: value}))


@pytest.mark.parametrize("starter", [-1, 7, 10**400], ids=["negative", "absent", "huge"])
def test_the_starter_must_be_in_the_room(starter):
    with refused("no_such_member"):
        RoomDriver("Ann").do("Ann", Configure(changes={"starter": starter}))


def test_the_starter_takes_the_first_seat_and_the_order_holds():
    assert RoomDriver("Ann", "Bo", "Cy", starter=1).start().seats == ["Bo", "Cy", "Ann"]


def test_a_starter_who_has_left_stops_nothing():
    room = RoomDriver("Ann", "Bo", "Cy", starter=1)
    room.do("Bo", Remove(member=1))
    room.do("Ann", Configure(changes={"starter": 1, "deals": 2}))
    assert room.start().seats == ["Ann", "Cy"]


@pytest.mark.parametrize(
    ("players", "dealing", "variants"), [(7, "recommended", ("tactical",)), (8, "recommended", ()), (3, "base", ())]
)
def test_the_game_is_tactical_below_eight_players_until_the_host_chooses(players, dealing, variants):
    assert RoomDriver(*NAMES[:players], dealing=dealing).start().game.match.rules.variants == variants


def test_a_tournament_has_its_own_length():
    match = RoomDriver("Ann", "Bo", dealing="tournament", deals=5, target=66).start().play_out().game.match
    assert len(match.deals) == 2


def test_a_match_needs_a_number_of_players_that_its_rules_allow():
    with refused("too_few_players", least=2):
        RoomDriver("Ann").start()
    with refused("too_many_players", most=5):
        RoomDriver("Ann", bots=5, dealing="tournament").start()


def test_bots_do_not_start_a_match_alone():
    room = RoomDriver("Ann", bots=2)
    room.do("Ann", Sit(seated=False))
    with refused("no_people"):
        room.start()


def test_starting_twice_starts_once():
    assert RoomDriver("Ann", "Bo").start().do("Ann", Start()) == []


def test_new_rules_wait_for_the_next_match():
    room = RoomDriver("Ann", "Bo").start()
    room.do("Ann", Configure(changes={"placing": "expert"}))
    assert room.play_out().game.match.rules.variants == ("tactical",)
    assert room.start().game.match.rules.variants == ("tactical", "expert")


def test_a_match_that_is_given_up_counts_for_nothing():
    room = RoomDriver("Ann", "Bo").start()
    room.do("Ann", Clear())
    assert (room.game, room.state.standings) == (None, {})
    assert room.do("Ann", Clear()) == []


def test_a_finished_match_is_put_away_only_once_it_has_its_record():
    room = RoomDriver("Ann", "Bo").start().play_until(lambda game: game.match.finished)
    with refused("match_running"):
        room.do("Ann", Clear())
    room.wait(0).do("Ann", Clear())
    assert room.game is None


def test_standings_follow_each_member_from_seat_to_seat():
    room = RoomDriver("Ann", "Bo", bots=1)
    first = room.start().play_out().game.match
    room.do("Ann", Reseat(member=room.id("Ann"), place=2))
    room.join("Cy")
    second = room.start().play_out().game.match
    ann, cy = (room.state.standings[name] for name in ("Ann", "Cy"))
    assert (ann.matches, ann.bullheads) == (2, first.totals[0] + second.totals[2])
    assert (cy.matches, cy.bullheads) == (1, second.totals[3])
    winners = [match.players[seat] for match in (first, second) for seat in match.winners]
    assert all(past.wins == winners.count(past.member.name) for past in room.state.standings.values())


def test_leaving_and_returning_keeps_one_row_of_the_standings_even_under_another_name():
    room = RoomDriver("Ann", "Bo").start().play_out()
    room.do("Bo", Remove(member=room.id("Bo")))
    room.do("Bo", Join(name="Bob"))
    rows = room.start().play_out().state.standings.values()
    assert [(row.member.name, row.matches) for row in rows] == [("Ann", 2), ("Bob", 2)]


def test_a_late_review_counts_for_the_standings_but_not_for_a_newer_matchs_results():
    room = RoomDriver("Ann", bots=1)
    first, second = (room.start().play_out().game.record_id for _ in range(2))
    for match, luck, shown in ((first, 1.0, None), (second, 2.0, [2.0])):
        performance = Performance(seat=0, choices=9, lost=2.0, at_stake=8.0, luck=luck)
        room.record([facts.Reviewed(record_id=match, performances=[("Ann", performance)])])
        assert (room.state.performances and [each.luck for each in room.state.performances]) == shown
    assert room.state.standings["Ann"].performance.luck == 3.0
    assert room.start().play_out().state.performances is None
