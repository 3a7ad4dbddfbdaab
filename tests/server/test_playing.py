"""Matches at the socket of the real server."""

from take6.records import parse_record
from tests.rooms.helpers import NAMES
from tests.server.helpers import beats_of, gather, on_both_databases, start

pytestmark = on_both_databases


def test_a_quick_match_is_the_classic_game_and_its_record_replays_to_the_scores(server, device):
    ann = device().open("Ann", quick=True)
    match = parse_record(server.get(f"api/records/{ann.play_out()}"))
    players = ann.board["players"]
    assert [player["member"]["role"] for player in players] == ["person", "bot", "bot", "bot"]
    assert (ann.board["rules"]["lowest"], ann.board["rules"]["highest"]) == (1, 44)
    assert list(match.totals) == [player["total"] for player in players]
    assert list(match.winners) == ann.board["winners"]
    ranking = [(-past["wins"], past["bullheads"]) for past in ann.room["standings"]]
    assert ranking == sorted((-(seat in match.winners), total) for seat, total in enumerate(match.totals))


def test_ten_choices_at_once_all_count_and_the_turn_resolves_once(device):
    players = start(*gather(device, NAMES))
    chosen = sorted((player.you["hand"][0], player.you["seat"]) for player in players)
    for player in players:
        player.answer()
    for player in players:
        player.wait_until(lambda client: beats_of(client, "reveal"))
        (reveal,) = beats_of(player.catch_up(), "reveal")
        assert [(play["card"], play["seat"]) for play in reveal["plays"]] == chosen
        assert player.refusals == []


def test_a_double_tap_or_a_repeat_after_reconnecting_plays_one_card(device):
    ann, bo = start(*gather(device, ["Ann", "Bo"], turns="open"))
    hand, prompt = ann.you["hand"], ann.you["prompt"]["id"]
    ann.answer(hand[-1])
    ann.answer(hand[-1])
    ann.catch_up().enter(ann.room["code"]).do("answer", prompt=prompt, picks=[hand[-1]])
    while not (ann.board["turn"] == 1 and ann.you["prompt"]):
        for player in (ann, bo):
            if player.catch_up().you["prompt"] and (player is bo or ann.board["turn"] == 0):
                player.answer()
                player.catch_up()
    ann.do("answer", prompt=prompt, picks=[hand[0]])
    assert (ann.you["hand"], ann.you["prompt"]["choices"], ann.refusals) == (hand[:-1], hand[:-1], [])


def test_a_card_is_taken_back_while_others_choose(device):
    ann, bo = start(*gather(device, ["Ann", "Bo"]))
    slip, better = ann.you["hand"][:2]
    ann.answer(slip)
    assert (ann.catch_up().you["chosen"]["cards"], bo.catch_up().waiting["done"]) == ([slip], [0])
    ann.do("take_back", prompt=ann.you["chosen"]["prompt"])
    assert (ann.you["chosen"], bo.catch_up().waiting["done"]) == (None, [])
    ann.answer(better)
    bo.answer()
    (reveal,) = bo.wait_until(lambda client: beats_of(client, "reveal"))
    assert {"seat": 0, "card": better} in reveal["plays"]


def test_an_illegal_card_is_refused_and_the_prompt_stays(device):
    ann, bo = start(*gather(device, ["Ann", "Bo"]))
    ann.answer(bo.you["hand"][0])
    assert (ann.catch_up().refusals, ann.waiting["seats"]) == (["illegal_move"], [0, 1])


def test_a_device_that_slept_through_the_start_gets_the_whole_match(device):
    ann, bo = gather(device, ["Ann", "Bo"])
    bo.close()
    ann.wait_until(lambda client: client.online == [0])
    start(ann)
    bo.enter(ann.room["code"])
    assert (bo.board, bo.online, len(bo.you["hand"])) == (ann.board, [0, 1], 10)
    assert [beat["type"] for beat in bo.log] == ["deal", "rows", "turn"]


def test_a_seat_moves_to_a_new_device_and_the_old_one_hears_no_more_of_the_match(device):
    ann, bo = start(*gather(device, ["Ann", "Bo"]))
    seated = bo.you
    borrowed = device().enter(ann.room["code"]).do("request_seat", member=1)
    (request,) = ann.catch_up().room["requests"]
    assert (borrowed.you["request"], borrowed.you["hand"], borrowed.board) == (request["id"], [], None)
    for asked in (bo, ann):
        asked.do("settle_request", request=request["id"], grant=True)
    assert (borrowed.catch_up().you, borrowed.board) == (seated, ann.board)
    assert (bo.catch_up().you["member"], bo.you["hand"]) == (None, [])
    ann.answer()
    borrowed.answer()
    ann.wait_until(lambda client: beats_of(client, "reveal"))
    assert beats_of(bo.catch_up(), "reveal") == []


def test_the_host_turns_the_tracker_and_previews_off(device):
    ann, bo = start(*gather(device, ["Ann", "Bo"]))
    assert bo.board["out"] == sorted(ann.you["hand"] + bo.you["hand"])
    assert [preview["pick"] for preview in bo.you["prompt"]["previews"]] == bo.you["hand"]
    ann.do("configure", changes={"tracker": False, "preview": False})
    assert (bo.catch_up().board["out"], bo.you["prompt"]["previews"]) == (None, [])


def test_a_stand_in_finishes_for_someone_who_has_gone(device):
    ann, bo = start(*gather(device, ["Ann", "Bo"]))
    bo.close()
    assert ann.do("stand_in", seat=1).play_out()
    assert [player["away"] for player in ann.board["players"]] == [False, True]
