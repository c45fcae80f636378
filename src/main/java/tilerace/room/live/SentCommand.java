package tilerace.room.live;

import tilerace.room.rules.Command;

/** A command, with who sent it and the id by which its resend is recognised. */
record SentCommand(String guest, String id, Command command) {}
