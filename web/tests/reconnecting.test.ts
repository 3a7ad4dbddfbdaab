import { expect, test, vi } from "vitest";
import type { Refusal, Waiting } from "../src/protocol/generated";
import type { Beat } from "../src/protocol/types";
import { FakeSocket } from "./fakeSocket";
import { board, entering, prompt, seated, TAKE, wholeView, you } from "./samples";

const refusal = (reason: Refusal["reason"]): Refusal => ({ type: "refusal", reason, params: {} });

/** Closes the socket, and gives the milliseconds until the next one is made. */
async function msToReconnect(): Promise<number> {
  const [start, failed] = [performance.now(), FakeSocket.latest];
  failed.fail();
  while (FakeSocket.latest === failed && vi.getTimerCount()) await vi.advanceTimersToNextTimerAsync();
  return performance.now() - start;
}

test("the wait doubles up to three seconds, and starts again after an update", async () => {
  vi.spyOn(Math, "random").mockReturnValue(1);
  seated();
  for (const ms of [200, 400, 800, 1600, 3000, 3000]) expect(await msToReconnect()).toBe(ms);
  FakeSocket.latest.accept().deliver(wholeView());
  expect(await msToReconnect()).toBe(200);
});

test("a new socket is the same device, and the page says when it is cut off", async () => {
  const { session } = seated();
  const [handshake] = FakeSocket.latest.sent;
  await msToReconnect();
  expect(session.disconnected).toBe(true);
  FakeSocket.latest.accept().deliver(wholeView());
  expect(FakeSocket.latest.sent).toEqual([handshake]);
  expect(session.disconnected).toBe(false);
});

test("a quiet socket is pinged, and given up only if it doesn't answer", async () => {
  const { session } = seated();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(FakeSocket.latest.sent.at(-1)).toEqual({ type: "ping" });
  FakeSocket.latest.deliver({ type: "pong" });
  await vi.advanceTimersByTimeAsync(14_999);
  expect(session.disconnected).toBe(false);
  await vi.advanceTimersByTimeAsync(1);
  expect(session.disconnected).toBe(true);
});

test("a socket that never opens is replaced", async () => {
  entering();
  await vi.advanceTimersByTimeAsync(10_200);
  expect(FakeSocket.all).toHaveLength(2);
});

test("when the network comes back, the page doesn't wait for its next try", async () => {
  seated();
  FakeSocket.latest.fail();
  dispatchEvent(new Event("online"));
  await vi.advanceTimersByTimeAsync(0);
  expect(FakeSocket.all).toHaveLength(2);
});

test.each([
  [1, 1],
  [2, 0],
])("after a gap, with prompt %i open, the answer to prompt 1 is sent again %i times", async (id, times) => {
  const { session } = seated();
  FakeSocket.latest.fail();
  session.answer(1, [12]);
  await vi.advanceTimersByTimeAsync(200);
  FakeSocket.latest.accept().deliver(wholeView({ you: you({ prompt: prompt({ id }) }) }));
  expect(FakeSocket.latest.sent.filter(({ type }) => type === "answer")).toHaveLength(times);
});

test("a full server turns a newcomer away, and a member keeps trying", async () => {
  const member = seated();
  await msToReconnect();
  FakeSocket.latest.accept().deliver(refusal("busy"));
  expect(member.listener.rejected).not.toHaveBeenCalled();
  expect(member.session.refusal?.reason).toBe("busy");

  const newcomer = entering();
  FakeSocket.latest.accept().deliver(refusal("busy"));
  expect(newcomer.listener.rejected).toHaveBeenCalledWith(refusal("busy"));
});

test("a room that is gone turns a member away too", async () => {
  const { listener } = seated();
  await msToReconnect();
  FakeSocket.latest.accept().deliver(refusal("no_such_room"));
  expect(listener.rejected).toHaveBeenCalledOnce();
});

test("a session that has ended makes no more sockets", async () => {
  seated().session.end();
  dispatchEvent(new Event("online"));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(FakeSocket.all).toHaveLength(1);
});

test("a command arrives, or the page says that it didn't or may not have", async () => {
  const { session } = seated();
  session.configure({ locked: true });
  FakeSocket.latest.deliver({ type: "pong" });
  FakeSocket.latest.fail();
  expect(session.undelivered).toBeNull();
  session.configure({ locked: false });
  expect(session.undelivered).toBe("unsent");

  await vi.advanceTimersByTimeAsync(200);
  FakeSocket.latest.accept().deliver(wholeView());
  expect(session.undelivered).toBe("unsent");
  for (let taps = 0; taps < 5; taps++) {
    session.configure({ locked: false });
    expect(session.undelivered).toBeNull();
    await vi.advanceTimersByTimeAsync(1000);
  }
  expect(session.undelivered).toBe("unknown");
});

test("leaving takes effect only when the server says so, even on a later socket", async () => {
  const { session, listener } = seated();
  session.leave();
  await msToReconnect();
  expect(listener.left).not.toHaveBeenCalled();
  FakeSocket.latest.accept().deliver(wholeView({ you: you({ member: null }) }));
  expect(listener.left).toHaveBeenCalledOnce();
});

test("an answer that never arrived survives a reload, and one that did is forgotten", () => {
  const before = seated().session;
  FakeSocket.latest.fail();
  before.answer(1, [12]);
  before.end();
  seated();
  expect(FakeSocket.latest.sent.at(-1)).toEqual({ type: "answer", prompt: 1, picks: [12] });
  FakeSocket.latest.deliver({ type: "update", you: you({ prompt: null }) });
  expect(localStorage.getItem("take6.answer.BCDF")).toBeNull();
});

test.each([
  [12, null],
  [44, "late"],
])(
  "if the game has moved on after a gap and %i was played for an answer of 12, the notice is %s",
  async (card, notice) => {
    const { session } = seated();
    FakeSocket.latest.fail();
    session.answer(1, [12]);
    await vi.advanceTimersByTimeAsync(200);
    const reveal = { type: "reveal", ms: 0, plays: [{ seat: 0, card }] } as Beat;
    FakeSocket.latest.accept().deliver(wholeView({ you: you({ prompt: prompt({ id: 2 }) }), log: [reveal] }));
    expect(session.undelivered).toBe(notice);
  },
);

test("no socket is tried until the health check answers, since Firefox counts each failed one", async () => {
  seated();
  vi.mocked(fetch)
    .mockRejectedValue(new TypeError())
    .mockResolvedValueOnce({ status: 502 } as Response);
  FakeSocket.latest.fail();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(FakeSocket.all).toHaveLength(1);
  vi.mocked(fetch).mockResolvedValue({ status: 200 } as Response);
  await vi.advanceTimersByTimeAsync(3000);
  expect(FakeSocket.all).toHaveLength(2);
});

test("a page that connects during a take shows the rest of it, and no more", async () => {
  const players = board().players.map((player, seat) => (seat ? player : { ...player, total: 7 }));
  const beats: Beat[] = [{ type: "play", ms: 500, seat: 0, card: 70 }, TAKE];
  const waiting = { opens_in: 800 } as Waiting;
  const animation = { before: board(), beats };
  const { playback } = seated({
    board: board({ players }),
    you: you({ hand: [3] }),
    log: beats,
    waiting,
    animation,
  }).session;
  const seen = () => [playback.scene?.take?.phase, playback.scene?.board.players[0]?.total, playback.busy];
  expect([seen(), playback.scene?.hand]).toEqual([["landed", 0, true], [3]]);
  await vi.advanceTimersByTimeAsync(800);
  expect([seen(), playback.log]).toEqual([[undefined, 7, false], beats]);
});
