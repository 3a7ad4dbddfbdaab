import { afterEach, beforeEach, vi } from "vitest";
import { FakeSocket } from "./fakeSocket";

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("fetch", vi.fn().mockResolvedValue({ status: 200 }));
  FakeSocket.all = [];
  localStorage.clear();
  history.replaceState(null, "", "/");
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});
