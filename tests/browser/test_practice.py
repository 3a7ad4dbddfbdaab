"""Coming back day after day: accuracy, progress, puzzles, the daily deal, the guide and the choices of Play now."""

import re

import pytest
from playwright.sync_api import expect

from take6.ai import precompile
from tests.browser.devices import LAPTOP, SMALL, TV
from tests.browser.inspection import inspect
from tests.browser.playing import play_out
from tests.browser.stacked import Stacked
from tests.server.days import days_pass, invent_history
from tests.serving import Server

ROWS = [[1], [3, 4], [12, 13, 14, 15, 16], [20]]
HANDS = {"Ann": [2, 17], "Bo": [18, 19]}
SIZES = (LAPTOP, SMALL)


@pytest.fixture(scope="module")
def reviewing_server(tmp_path_factory):
    precompile.load_all()
    with Server(tmp_path_factory.mktemp("reviewing"), "--background-reviews") as server:
        yield server


@pytest.fixture
def party(party_on, reviewing_server):
    return party_on(reviewing_server)


def choose(device, card):
    device(f".picks button:has([data-card='{card}'])").click()
    device.confirm.click()


def play(party, ann, card):
    """A deal of two turns, in which the 17 takes a full row at once and the 2 lets Bo take it."""
    room = Stacked(party.server, HANDS, ROWS, dealing="logic")
    ann.visit()(".now").wait_for()
    ann.page.evaluate(
        "fetch('api/me', {method: 'POST', headers: {'Take6-Page': 'http:'}, body: '{\"name\": \"Ann\"}'})"
    )
    ann.page.evaluate(f"localStorage.setItem('take6.seat.{room.code}', '{room.tokens['Ann']}')")
    choose(ann.visit(room.code).asked(), card)
    choose(party.seated(room, "Bo").asked(), 18)
    expect(ann("tr:has-text('Ann') .accuracy")).to_have_text(re.compile(r"\d"))
    return room


def own_puzzles(ann):
    return ann.visit()("a", "Puzzles")


def test_a_mistake_becomes_a_puzzle_that_returns_and_better_play_moves_the_chart(party):
    ann = party.device().visit()
    expect(ann(".now")).to_be_visible()
    expect(ann.text("Getting better")).to_be_hidden()
    play(party, ann, 17)
    expect(ann("tr:has-text('Ann') .accuracy")).to_have_text("0")

    own_puzzles(ann).filter(has_text="1 of your own mistakes").click()
    expect(ann("h2", "A second try")).to_be_visible()
    expect(ann(".marked, .best")).to_have_count(0)
    choose(ann, 17)
    expect(ann(".again")).to_have_text("This one comes back tomorrow.")
    for wait, comes_back in ((1, "in 3 days"), (3, "in 7 days")):
        days_pass(party.server, wait - 1)
        expect(own_puzzles(ann)).to_contain_text("Find the best move")
        days_pass(party.server, 1)
        own_puzzles(ann).filter(has_text="1 of your own mistakes").click()
        choose(ann, 2)
        expect(ann(".again")).to_contain_text(comes_back)
    ann.button("Next puzzle").click()
    expect(ann("h2", "An easy puzzle")).to_be_visible()

    ann.visit()("a", "My progress").click()
    expect(ann("h2", "Too few games")).to_be_visible()
    expect(ann("li", "Wait out a full row")).to_contain_text("1 mistake")
    height = float(ann("figure polyline").get_attribute("points").split(",")[-1])
    for _ in range(2):
        play(party, ann, 2)
    expect(ann.visit("progress")("figure circle")).to_have_count(3)
    assert float(ann("figure polyline").get_attribute("points").split(",")[-1]) < height
    expect(ann("tr", "Bo").first).to_be_visible()
    ann("a", "Advice").click()
    expect(ann("h1")).to_have_text("Wait out a full row")


def test_the_daily_deal_has_one_try_without_hints_and_a_streak(party):
    ann, bo = party.device().visit("daily"), party.device().visit("daily")
    for player in (ann, bo):
        player.button("Play today’s deal").click()
    hand = ann.asked().hand
    assert bo.asked().hand == hand
    expect(ann.button("Hint")).to_have_count(0)
    ann.move()
    expect(ann.cards).to_have_count(9)
    ann.visit("daily").button("Go on with your deal").click()
    expect(ann.cards).to_have_count(9)
    play_out(ann, bo)
    ann("dialog a", "See how you compare").click()
    expect(ann("textarea")).to_have_value(re.compile("daily deal.*\n[🟩🟨🟥]{9,}\n.*Accuracy \\d+\nhttp.*/daily$"))
    expect(ann("tr", "Master")).to_have_text(re.compile(r"Master\s*\d+\s*\d+"))
    expect(ann.text("1 other player so far")).to_be_visible()
    inspect(ann, "daily-results", SIZES)

    days_pass(party.server, 1)
    ann.visit()("a", "Streak: 1 day").click()
    inspect(ann, "daily", SIZES)
    ann.button("Play today’s deal").click()
    assert ann.asked().hand != hand
    play_out(ann)
    expect(ann.visit("daily").text("Streak: 2 days").first).to_be_visible()


def test_play_now_remembers_its_choices_and_stays_one_tap(party):
    ann = party.device().visit()
    ann.button("Choose bots and game").click()
    for label, choice in (("Players, with you", "10"), ("Game", "Speed"), ("Bots", "Easy")):
        ann.page.get_by_label(label, exact=True).select_option(label=choice)
    inspect(ann, "play-now", SIZES)
    expect(ann.visit()(".now")).to_contain_text("Speed against 6 Easy bots")
    ann(".now").click()
    expect(ann.asked().cards).to_have_count(14)
    room = next(message["room"] for message in ann.received_so_far() if "room" in message)
    assert [member["level"] for member in room["members"]] == [None, *["easy"] * 6]


@pytest.mark.parametrize("locale", ["en-GB", "zh-TW"])
def test_a_regulars_screens(party, locale):
    ann = party.device(locale=locale)
    expect(ann.visit("progress")(".primary")).to_be_visible()
    inspect(ann, "progress-new", SIZES)
    room = play(party, ann, 17)
    inspect(ann, "results-accuracy")
    tv = party.device(TV, locale=locale).visit(f"tv?room={room.code}")
    expect(tv(".skill b")).to_contain_text("Bo")
    inspect(tv, "tv-results-accuracy", [TV])
    invent_history(party.server, ann.context.cookies()[0]["value"], matches=45)
    expect(ann.visit()(".step-up")).to_be_visible()
    inspect(ann, "front-regular", SIZES)
    expect(ann.visit("progress")("figure circle")).to_have_count(46)
    inspect(ann, "progress", SIZES)
    expect(ann.visit("guide")("li")).to_have_count(13)
    inspect(ann, "guide", SIZES)
    ann("li a").first.click()
    expect(ann.confirm).to_be_visible()
    inspect(ann, "guide-page", SIZES)
    ann(".reveal").click()
    inspect(ann, "puzzle-answered", SIZES)
    ann.visit()(".step-up").click()
    expect(ann(".toolbar")).to_be_visible()
    assert ann.sent[-1 - [each["type"] for each in ann.sent[::-1]].index("open")]["match"]["level"] == "hard"


def test_a_puzzles_link_opens_it_for_anyone_and_it_can_be_played_by_keyboard(party):
    ann = party.device().visit("puzzles?lesson=play_now")
    expect(ann.confirm).to_be_visible()
    cards = ann.numbers(".picks [data-card]")
    bo = party.device(SMALL)
    bo.page.goto(ann.page.url)
    expect(bo.confirm).to_be_visible()
    assert bo.numbers(".picks [data-card]") == cards
    for key in ("Tab", "Space", "Tab", "Enter"):
        bo.page.keyboard.press(key)
    expect(bo(".best")).to_be_visible()
    bo.button("Show me").press("Enter")
    expect(bo("dialog .example")).to_be_visible()
    expect(bo.visit("puzzles?id=0123456789")(".problem")).to_have_text("The server has no puzzle at this link.")
