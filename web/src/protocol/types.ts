import type { Protocol, Update } from "./generated";

export type Beat = NonNullable<Update["beats"]>[number];
export type Handshake = Protocol["first"];
export type Command = Protocol["later"];
export type ServerMessage = Protocol["server"];
