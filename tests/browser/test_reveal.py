from itertools import groupby, pairwise

from playwright.sync_api import expect

from tests.browser.devices import SMALL_TV
from tests.browser.spies import film_of, listen, run_the_clock, set_hidden, start_filming, stop_the_clock, until
from tests.browser.stacked import Stacked
from tests.serving import Server, eventually

CARDS = {"Ann": 45, "Bo": 44, "Cy": 65, "Di": 11, "Ed": 12, "Flo": 22, "Gus": 23, "Hal": 46, "Ivy": 66, "Jo": 67}
ROWS = [[10], [20, 21], [33, 40, 42, 43], [60, 61, 62, 63, 64]]
PAIR = {"Ann": [12, 44, 70], "Bo": [13, 22, 80]}


def scenes(film, *parts):
    return [scene for scene, _ in groupby([frame[part] for part in parts] for frame in film)]


def test_ten_cards_land_one_by_one_and_nothing_gets_ahead_of_them(paced):
    hands = {name: [card, 80 + seat, 90 + seat] for seat, (name, card) in enumerate(CARDS.items())}
    room = Stacked(paced.server, hands, ROWS, timer=300)
    ann = listen(stop_the_clock(paced.seated(room, "Ann", reduced_motion="no-preference")))
    tv = stop_the_clock(paced.device(SMALL_TV).show(room.code))
    ann.answer()
    ann.page.evaluate("buzzes.length = 0")
    start_filming(ann, tv)
    for name, card in list(CARDS.items())[1:]:
        room.play(name, card)
    for screen in (ann, tv):
        expect(screen(".effects")).to_have_text("1")
    for screen in (ann, tv):
        run_the_clock(screen, screen.text("Turn 2/10"))
    run_the_clock(ann, ann(".asking"))
    film = film_of(ann.asked())

    assert [count for (count,) in scenes(film, "count") if count] == ["1", "2", "3"]
    rows = [set(rows) for (rows,) in scenes(film, "rows")]
    assert [after - before for before, after in pairwise(rows) if after - before] == [
        {card} for card in sorted(CARDS.values())
    ]
    fifth = [frame for frame in film if 44 in frame["rows"]]
    counts = [(heads[2], full) for heads, full in scenes(fifth, "heads", "full")]
    assert counts[:2] == [(10, 1), (15, 2)], "The 44 counts, and fills its row, only once it has landed"
    assert all(45 in frame["rows"] for frame in film if frame["totals"][0] or frame["buzzes"])
    assert all(65 in frame["rows"] for frame in film if frame["totals"][2])
    assert all(67 in frame["rows"] for frame in film if frame["asked"])
    assert not any(frame["timer"] for frame in film if frame["revealed"])
    assert film[-1]["buzzes"]
    assert film[-1]["timer"]
    assert any(
        frame["herd"] and frame["caption"] == "Stampede! Bo’s 44 set up Ann! Ann takes row 3: 15 bullheads."
        for frame in film
    )
    assert any(frame["flying"] for frame in film)
    assert scenes(film_of(tv), "rows", "totals") == scenes(film, "rows", "totals")
    assert not any(frame["flying"] for frame in film_of(tv)), "The TV asked for reduced motion"

    start_filming(ann)
    ann.button("Past turns").click()
    ann.button("Show the last turn again").click()
    expect(ann.confirm).to_have_text("Back to the game")
    run_the_clock(ann, ann(".asking"))
    again = scenes(film_of(ann.asked()), "rows", "totals")
    assert again[1:] == scenes(film, "rows", "totals")


def test_the_results_wait_for_the_last_card(paced):
    ann = stop_the_clock(paced.seated(Stacked(paced.server, {"Ann": [3], "Bo": [14]}, speed="fast"), "Ann"))
    run_the_clock(ann, ann(".middle button").first)
    ann.answer()
    eventually(lambda: any(message.get("board", {}).get("record") for message in ann.received_so_far()))
    assert (ann.won, ann.totals["Ann"], 14 in ann.rows) == (False, 0, False)
    run_the_clock(ann, ann(".winner"))
    assert (ann.totals["Ann"], 14 in ann.rows) == (3, True)


def test_a_tap_skips_the_animation_for_someone_alone_with_nine_bots(party_on, tmp_path):
    # So slow that nothing but the tap can end it.
    with Server(tmp_path, pace=10) as server:
        (ann,) = party_on(server).room("Ann", bots=9)
        ann.page.get_by_label("Speed").select_option(label="Relaxed")
        expect(ann.page.get_by_label("Speed").locator("option")).to_have_text(["Relaxed", "Normal", "Fast"])
        expect(ann.start().confirm).to_have_text("Skip")
        ann(".middle").click()
        ann.asked()
        waits = [message["waiting"]["opens_in"] for message in ann.received if message.get("waiting")]
        assert {"type": "skip"} in ann.sent
        assert (max(waits) > 10_000, waits[-1]) == (True, 0)


def test_a_hidden_tab_changes_its_title_and_chimes(party):
    room = Stacked(party.server, PAIR)
    ann = listen(party.seated(room, "Ann", media=True)).move()
    expect(ann.page).to_have_title(f"{room.code} · Take 6")
    set_hidden(ann, True)
    room.play("Bo", 13)
    expect(ann.page).to_have_title("● Your turn · Take 6")
    assert until(ann, "tones.length && tones") == ["sine", "sine"]


def test_the_tv_makes_the_sound_and_a_phone_can_be_muted(paced):
    room = Stacked(paced.server, {"Ann": [12, 14, 16, 90, 91], "Bo": [22, 23, 44, 92, 93]}, speed="fast")
    ann, bo = (listen(paced.seated(room, name, media=True)) for name in ("Ann", "Bo"))
    bo.button("Menu").click()
    for setting in ("Sound", "Vibration"):
        bo.page.get_by_role("switch", name=setting).click()
    bo.button("Close").click()

    def turn():
        left = len(ann.hand) - 1
        for person in (ann, bo):
            person.page.evaluate("tones.length = buzzes.length = 0")
            person.move()
        for person in (ann, bo):
            expect(person.cards).to_have_count(left)
            person.asked()
        return [person.page.evaluate("[tones.length > 0, buzzes.length > 0]") for person in (ann, bo)]

    assert turn() == [[True, True], [False, False]]
    tv = listen(paced.device(SMALL_TV, media=True).show(room.code))
    tv("h1").click()
    assert turn()[0] == [False, True]
    assert tv.page.evaluate("tones.length")


def test_a_tv_that_reloads_during_the_last_reveal_shows_nothing_early(party_on, tmp_path):
    # So slow that the count of three alone outlasts the test.
    with Server(tmp_path, pace=10) as server:
        room = Stacked(server, {"Ann": [70], "Bo": [12]}, speed="relaxed", turn=1)
        tv = party_on(server).device(SMALL_TV)
        tv.page.clock.install()
        tv.show(room.code)
        eventually(lambda: any(message.get("board", {}).get("record") for message in tv.received_so_far()))
        expect(tv.show(room.code)(".effects p")).to_be_visible()
        assert (tv.won, tv.totals["Ann"], 70 in tv.rows, tv.numbers(".plays [data-card]")) == (False, 0, False, [])
        tv.page.clock.fast_forward(120_000)
        expect(tv(".winner")).to_be_visible()
        assert tv.totals["Ann"] == 7
