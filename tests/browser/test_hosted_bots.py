from playwright.sync_api import expect

from take6 import parse_record
from tests.arena.folders import JAVASCRIPT, old_and_new
from tests.browser.inspection import inspect
from tests.browser.playing import play_out
from tests.serving import Server


def test_a_host_seats_the_servers_own_bots_and_plays_a_match_against_them(tmp_path, party_on):
    _, highest_first = old_and_new(tmp_path)
    with Server(tmp_path, "--bot", highest_first, "--bot", f"cmd:{JAVASCRIPT}") as server:
        party = party_on(server)
        ann, bo = party.room("Ann", "Bo")
        for name in ("new", "timid"):
            ann.button(f"{name} This server’s own bot").click()
            expect(bo("li", name)).to_contain_text("This server’s own bot")
        expect(bo(".bots")).to_have_count(0)
        inspect(ann, "lobby-with-hosted-bots")
        ann.start()
        play_out(ann, bo)
        expect(bo(".scores").first).to_contain_text("timid")
        match = parse_record(server.get(ann("a[download]").get_attribute("href")))
        played = [move.picks[0] for move in match.deals[0].moves if (move.kind, move.seat) == ("play", 2)]
        assert (match.players[2], played) == ("new", sorted(played, reverse=True))
        assert "WARNING" not in server.output
        party.close()
