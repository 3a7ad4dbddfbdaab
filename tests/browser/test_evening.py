"""Whole matches under a party's conditions."""

from operator import gt

from playwright.sync_api import expect

from tests.browser.devices import SMALL, SMALL_TV
from tests.browser.playing import play_out, play_through
from tests.browser.spies import set_hidden, until
from tests.browser.stacked import Stacked
from tests.serving import eventually

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "小明", "Ivy", "Jo"]


def test_ten_phones_and_a_tv_finish_a_match(party):
    tv = party.device(SMALL_TV).visit()
    tv.button("Use this screen as the TV").click()
    phones = [party.device(SMALL).join(tv.code, name) for name in NAMES]
    phones[0].start()
    for phone in phones[:4]:
        phone.move()
    expect(tv(".plays li > .back")).to_have_count(4)
    play_out(*phones)
    expect(tv(".winner")).to_be_visible()
    assert set(tv.totals) == set(NAMES)
    assert list(tv.totals.values()) == sorted(tv.totals.values())
    assert all((phone.totals, phone.rows) == (tv.totals, phones[0].rows) for phone in phones)
    assert all(message["you"]["hand"] == [] for message in tv.received if "you" in message)


def test_a_match_goes_on_through_dropped_connections(party, bad_network):
    relay, address = bad_network()
    people = party.room("Ann", "Bo", "Cy", base_url=address)
    people[0].start()

    def whole_views():
        return [sum("log" in message for message in person.received_so_far()) for person in people]

    for turn in range(1, 7):
        before = whole_views()
        people[turn % 3].asked().answer()
        relay.cut()
        eventually(lambda before=before: all(map(gt, whole_views(), before)))
        play_through(people, f"Turn {turn}/")
        assert [len(person.hand) for person in people] == [10 - turn] * 3
    play_out(*people)
    assert people[0].totals == people[1].totals == people[2].totals


def test_a_card_played_while_cut_off_arrives_once(party, bad_network):
    relay, address = bad_network()
    room = Stacked(party.server, {"Ann": [12, 44, 70], "Bo": [13, 22, 80]})
    ann = party.seated(room, "Ann", base_url=address)
    relay.down = True
    relay.cut()
    expect(ann.text("Reconnecting")).to_be_visible()
    ann.move()
    room.play("Bo", 13)
    relay.down = False
    expect(ann.cards).to_have_count(2)
    relay.cut()
    expect(ann.text("Reconnecting")).to_be_hidden()
    room.play("Bo", 22)
    expect(ann.page.get_by_role("img", name="has chosen")).to_have_count(1)
    assert ann.asked().hand == [44, 70]


def test_a_phone_locked_in_the_lobby_wakes_into_the_match(party, bad_network):
    relay, address = bad_network()
    (ann,) = party.room("Ann")
    bo = party.device(base_url=address).join(ann.code, "Bo")
    bo.page.evaluate("window.samePage = true")
    set_hidden(bo, True)
    relay.silence()
    ann.start().asked()
    expect(ann.page.get_by_label("a bot stands in")).to_have_count(0)
    set_hidden(bo, False)
    expect(bo.cards).to_have_count(10)
    assert bo.rows == ann.rows
    assert bo.page.evaluate("window.samePage")


def test_on_plain_http_a_silent_video_keeps_the_screen_on(party):
    ann = party.seated(Stacked(party.server, {"Ann": [12, 13], "Bo": [22, 23]}), "Ann", media=True)
    assert ann.page.evaluate("navigator.wakeLock") is None
    ann("video").evaluate("(video) => video.addEventListener('ended', () => window.laps = (window.laps ?? 0) + 1)")
    until(ann, "window.laps > 1")


def test_a_wake_lock_is_held_where_there_is_one_and_taken_again_on_return(party):
    tv = party.device(SMALL_TV, base_url=party.server.url, media=True)
    tv.context.add_init_script("""
        window.locks = [];
        navigator.wakeLock.request = async () => locks[locks.push({ released: false, release() {} }) - 1];
    """)
    tv.show(Stacked(party.server, {"Ann": [12, 13], "Bo": [22, 23]}).code)
    tv("h1").click()
    assert until(tv, "locks.filter((lock) => !lock.released).length") >= 1
    tv.page.evaluate("locks.forEach((lock) => lock.released = true)")
    set_hidden(tv, False)
    assert until(tv, "locks.filter((lock) => !lock.released).length") == 1
    assert tv("video").evaluate("(video) => video.paused")
