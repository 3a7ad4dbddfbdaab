"""Moves on a match in which it doesn't matter what is played."""

from playwright.sync_api import expect

from tests.serving import TIMEOUT, Client, eventually


def play_through(people, part):
    """Makes every move of the part of a match that the heading names, such as "Draft" or "Turn 2/", and none after."""
    for person in people:
        expect(person("h1", part)).to_be_visible()

    def is_through(person):
        person.answer(during=part)
        return person("h1", part).is_hidden()

    eventually(lambda: all(list(map(is_through, people))))


def play_out(*people):
    for person in people:
        person.keep_playing()
    for person in people:
        expect(person(".winner")).to_be_visible(timeout=5 * TIMEOUT * 1000)


def skip_ahead(server, person, enough, *others):
    """Plays a person's seat at the socket until `enough(client)`, with no page open to draw the moves."""
    code, addresses = person.code, {device: device.page.url for device in (person, *others)}
    token = person.page.evaluate(f"localStorage.getItem('take6.seat.{code}')")
    for device in addresses:
        device.page.goto("about:blank")
    cookie = "; ".join(f"{cookie['name']}={cookie['value']}" for cookie in person.context.cookies())
    with Client(server, token, additional_headers={"Cookie": cookie}).enter(code) as client:
        answered = None

        def has_news(_):
            return enough(client) or (client.you["prompt"] or {"id": answered})["id"] != answered

        while client.wait_until(has_news) and not enough(client):
            answered = client.you["prompt"]["id"]
            client.answer()
    for device, address in addresses.items():
        device.page.goto(address)
        expect(device(".scores")).to_be_visible()
