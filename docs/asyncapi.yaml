asyncapi: 3.1.0
info:
  title: Tilerace over STOMP
  version: '1'
  description: |
    Playing and watching a room. protocol.md is the full reference, and covers the HTTP API that
    issues tokens and creates rooms. Operations are named from the client's side.

    Expect fields, values, message types and codes that are not listed here.
    Times are milliseconds since 1970 by the server's clock.
  license:
    name: MIT
defaultContentType: application/json

servers:
  local:
    host: localhost:8080
    pathname: /ws
    protocol: stomp
    protocolVersion: '1.2'
    description: |
      STOMP over a plain WebSocket. CONNECT may carry `Authorization:Bearer TOKEN` (without it the
      connection can only watch), `accept-language:ko`, `coalesce:true` and `screen:true`.

channels:
  room:
    address: /topic/rooms/{code}
    description: A snapshot, then events with consecutive `seq`, mixed with news that has none.
    parameters: &room { code: { $ref: '#/components/parameters/code' } }
    messages:
      snapshot: { $ref: '#/components/messages/snapshot' }
      joined: { $ref: '#/components/messages/joined' }
      left: { $ref: '#/components/messages/left' }
      host: { $ref: '#/components/messages/host' }
      configured: { $ref: '#/components/messages/configured' }
      renamed: { $ref: '#/components/messages/renamed' }
      unkicked: { $ref: '#/components/messages/unkicked' }
      cleared: { $ref: '#/components/messages/cleared' }
      assigned: { $ref: '#/components/messages/assigned' }
      paused: { $ref: '#/components/messages/paused' }
      claimed: { $ref: '#/components/messages/claimed' }
      roster: { $ref: '#/components/messages/roster' }
      progress: { $ref: '#/components/messages/progress' }
      granted: { $ref: '#/components/messages/granted' }
      unpaused: { $ref: '#/components/messages/unpaused' }
      started: { $ref: '#/components/messages/started' }
      moved: { $ref: '#/components/messages/moved' }
      picked: { $ref: '#/components/messages/picked' }
      revealed: { $ref: '#/components/messages/revealed' }
      timedOut: { $ref: '#/components/messages/timedOut' }
      resigned: { $ref: '#/components/messages/resigned' }
      ended: { $ref: '#/components/messages/ended' }
      resumed: { $ref: '#/components/messages/resumed' }
      words: { $ref: '#/components/messages/words' }
      guessed: { $ref: '#/components/messages/guessed' }
      hinted: { $ref: '#/components/messages/hinted' }
      chat: { $ref: '#/components/messages/chat' }
      presence: { $ref: '#/components/messages/presence' }
      watching: { $ref: '#/components/messages/watching' }
      reaction: { $ref: '#/components/messages/reaction' }
      votes: { $ref: '#/components/messages/votes' }
      closed: { $ref: '#/components/messages/closed' }
  replies:
    address: /user/queue/replies
    description: One reply to each command that this connection sends.
    messages:
      accepted: { $ref: '#/components/messages/accepted' }
      refused: { $ref: '#/components/messages/refused' }
  errors:
    address: null
    description: The ERROR frame, which belongs to no destination.
    messages:
      error: { $ref: '#/components/messages/error' }
  join:
    address: /app/rooms/{code}/join
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      join: { $ref: '#/components/messages/join' }
  leave:
    address: /app/rooms/{code}/leave
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      leave: { $ref: '#/components/messages/leave' }
  move:
    address: /app/rooms/{code}/move
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      move: { $ref: '#/components/messages/move' }
  resign:
    address: /app/rooms/{code}/resign
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      resign: { $ref: '#/components/messages/resign' }
  react:
    address: /app/rooms/{code}/react
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      react: { $ref: '#/components/messages/react' }
  setWord:
    address: /app/rooms/{code}/setWord
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      setWord: { $ref: '#/components/messages/setWord' }
  vote:
    address: /app/rooms/{code}/vote
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      vote: { $ref: '#/components/messages/vote' }
  ban:
    address: /app/rooms/{code}/ban
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      ban: { $ref: '#/components/messages/ban' }
  unban:
    address: /app/rooms/{code}/unban
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      unban: { $ref: '#/components/messages/unban' }
  resetTable:
    address: /app/rooms/{code}/resetTable
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      resetTable: { $ref: '#/components/messages/resetTable' }
  addAudience:
    address: /app/rooms/{code}/addAudience
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      addAudience: { $ref: '#/components/messages/addAudience' }
  configure:
    address: /app/rooms/{code}/configure
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      configure: { $ref: '#/components/messages/configure' }
  start:
    address: /app/rooms/{code}/start
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      start: { $ref: '#/components/messages/start' }
  end:
    address: /app/rooms/{code}/end
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      end: { $ref: '#/components/messages/end' }
  addBot:
    address: /app/rooms/{code}/addBot
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      addBot: { $ref: '#/components/messages/addBot' }
  kick:
    address: /app/rooms/{code}/kick
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      kick: { $ref: '#/components/messages/kick' }
  remove:
    address: /app/rooms/{code}/remove
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      remove: { $ref: '#/components/messages/remove' }
  rename:
    address: /app/rooms/{code}/rename
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      rename: { $ref: '#/components/messages/rename' }
  unkick:
    address: /app/rooms/{code}/unkick
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      unkick: { $ref: '#/components/messages/unkick' }
  clearSeats:
    address: /app/rooms/{code}/clearSeats
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      clearSeats: { $ref: '#/components/messages/clearSeats' }
  assign:
    address: /app/rooms/{code}/assign
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      assign: { $ref: '#/components/messages/assign' }
  shuffleTeams:
    address: /app/rooms/{code}/shuffleTeams
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      shuffleTeams: { $ref: '#/components/messages/shuffleTeams' }
  pause:
    address: /app/rooms/{code}/pause
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      pause: { $ref: '#/components/messages/pause' }
  resume:
    address: /app/rooms/{code}/resume
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      resume: { $ref: '#/components/messages/resume' }
  handOver:
    address: /app/rooms/{code}/handOver
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      handOver: { $ref: '#/components/messages/handOver' }
  renewInvitation:
    address: /app/rooms/{code}/renewInvitation
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      renewInvitation: { $ref: '#/components/messages/renewInvitation' }
  claim:
    address: /app/rooms/{code}/claim
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      claim: { $ref: '#/components/messages/claim' }
  grant:
    address: /app/rooms/{code}/grant
    parameters: { code: { $ref: '#/components/parameters/code' } }
    messages:
      grant: { $ref: '#/components/messages/grant' }

operations:
  follow:
    action: receive
    channel: { $ref: '#/channels/room' }
  hearErrors:
    action: receive
    channel: { $ref: '#/channels/errors' }
  join:
    action: send
    channel: { $ref: '#/channels/join' }
    reply: &reply
      channel: { $ref: '#/channels/replies' }
  leave:
    action: send
    channel: { $ref: '#/channels/leave' }
    reply: *reply
  move:
    action: send
    channel: { $ref: '#/channels/move' }
    reply: *reply
  resign:
    action: send
    channel: { $ref: '#/channels/resign' }
    reply: *reply
  react:
    action: send
    channel: { $ref: '#/channels/react' }
    reply: *reply
  setWord:
    action: send
    channel: { $ref: '#/channels/setWord' }
    reply: *reply
  vote:
    action: send
    channel: { $ref: '#/channels/vote' }
    reply: *reply
  ban:
    action: send
    channel: { $ref: '#/channels/ban' }
    reply: *reply
  unban:
    action: send
    channel: { $ref: '#/channels/unban' }
    reply: *reply
  resetTable:
    action: send
    channel: { $ref: '#/channels/resetTable' }
    reply: *reply
  addAudience:
    action: send
    channel: { $ref: '#/channels/addAudience' }
    reply: *reply
  configure:
    action: send
    channel: { $ref: '#/channels/configure' }
    reply: *reply
  start:
    action: send
    channel: { $ref: '#/channels/start' }
    reply: *reply
  end:
    action: send
    channel: { $ref: '#/channels/end' }
    reply: *reply
  addBot:
    action: send
    channel: { $ref: '#/channels/addBot' }
    reply: *reply
  kick:
    action: send
    channel: { $ref: '#/channels/kick' }
    reply: *reply
  remove:
    action: send
    channel: { $ref: '#/channels/remove' }
    reply: *reply
  rename:
    action: send
    channel: { $ref: '#/channels/rename' }
    reply: *reply
  unkick:
    action: send
    channel: { $ref: '#/channels/unkick' }
    reply: *reply
  clearSeats:
    action: send
    channel: { $ref: '#/channels/clearSeats' }
    reply: *reply
  assign:
    action: send
    channel: { $ref: '#/channels/assign' }
    reply: *reply
  shuffleTeams:
    action: send
    channel: { $ref: '#/channels/shuffleTeams' }
    reply: *reply
  pause:
    action: send
    channel: { $ref: '#/channels/pause' }
    reply: *reply
  resume:
    action: send
    channel: { $ref: '#/channels/resume' }
    reply: *reply
  handOver:
    action: send
    channel: { $ref: '#/channels/handOver' }
    reply: *reply
  renewInvitation:
    action: send
    channel: { $ref: '#/channels/renewInvitation' }
    reply: *reply
  claim:
    action: send
    channel: { $ref: '#/channels/claim' }
    reply: *reply
  grant:
    action: send
    channel: { $ref: '#/channels/grant' }
    reply: *reply

components:
  parameters:
    code:
      description: The room's six-character code, in either case.

  messages:
    # Commands
    join:
      summary: Take a seat, or rename the one you have.
      payload:
        type: object
        required: [id]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          pin: { type: string, description: In place of the name where there is a roster. }
          name: { type: string, description: 1 to 20 characters as they are drawn. }
          key: { type: string, description: The host's invitation key. }
    claim:
      summary: Ask the owner for a seat that is yours from another browser.
      payload:
        type: object
        required: [id, player]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          player: { $ref: '#/components/schemas/Id' }
    grant:
      summary: As the owner, give a guest the seat that they have claimed.
      payload:
        type: object
        required: [id, guest]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          guest: { $ref: '#/components/schemas/Id' }
    leave:
      summary: Give up the seat, and resign an open board.
      payload:
        type: object
        required: [id]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          keepHost: { type: boolean, description: An owner keeps the room. }
    move:
      summary: Play a move, or pick one in lockstep or survival.
      payload:
        type: object
        required: [id, move]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          move: { type: string, description: 'A word, or U, D, R, Q or W, in either case.' }
          round: { type: integer, description: The round that this is meant for. Any other gets STALE. }
          version: { type: integer, description: The board's version that this answers. Any other gets STALE. }
    resign:
      summary: Close your board, and keep the seat.
      payload:
        type: object
        required: [id]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          round: { type: integer, description: The round that this is meant for. Any other gets STALE. }
    react:
      summary: Show an emoji to the room. It is not stored.
      payload:
        type: object
        required: [id, emoji]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          emoji: { $ref: '#/components/schemas/Emoji' }
    setWord:
      summary: As the host or from a seat, leave one word waiting for the others.
      payload:
        type: object
        required: [id, word]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          word: { type: string, description: 2 to 20 tiles in the room's language. }
          hint: { type: string, description: Up to 200 characters. }
    ban:
      summary: As the owner, ignore a chatter, named by user or by name.
      payload:
        type: object
        required: [id, user]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          user: { type: string, minLength: 1, maxLength: 100 }
    unban:
      summary: As the owner, lift a ban.
      payload:
        type: object
        required: [id, user]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          user: { type: string }
    resetTable:
      summary: As the owner, empty the chat's table for this stream, or both.
      payload:
        type: object
        required: [id, table]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          table: { enum: [stream, allTime] }
    vote:
      summary: As a guest with no seat, vote for the audience's next move. It is not stored.
      payload:
        type: object
        required: [id, move]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          move: { type: string, description: As in `move`. }
          round: { type: integer, description: The round that this is meant for. Any other gets STALE. }
          version: { type: integer, description: That of the audience's board. Any other gets STALE. }
    addAudience:
      summary: As the host, seat the audience as one player.
      payload:
        type: object
        required: [id]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
    configure:
      summary: As the host, change some settings. A null returns one to its default.
      payload:
        type: object
        required: [id, settings]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          settings: { $ref: '#/components/schemas/SettingsChange' }
    start:
      summary: As the host, start a round.
      payload:
        type: object
        required: [id]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
    end:
      summary: As the host, end the running round.
      payload:
        type: object
        required: [id]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          round: { type: integer, description: The round that this is meant for. Any other gets STALE. }
    addBot:
      summary: As the host, seat a bot.
      payload:
        type: object
        required: [id, skill]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          skill: { $ref: '#/components/schemas/Skill' }
    kick:
      summary: As the host, unseat a guest until `unkick`, or a bot.
      payload:
        type: object
        required: [id, player]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          player: { $ref: '#/components/schemas/Id' }
    remove:
      summary: As the host, unseat an offline guest, who may join again.
      payload:
        type: object
        required: [id, player]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          player: { $ref: '#/components/schemas/Id' }
          force: { type: boolean, description: Unseat them even if they are online. }
    rename:
      summary: As the host, give a player a name that they can't change.
      payload:
        type: object
        required: [id, player, name]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          player: { $ref: '#/components/schemas/Id' }
          name: { type: string }
    unkick:
      summary: As the host, lift a kick.
      payload:
        type: object
        required: [id, player]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          player: { $ref: '#/components/schemas/Id' }
    clearSeats:
      summary: As the owner, end the class, which frees every other seat and zeroes the scores.
      payload:
        type: object
        required: [id]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
    assign:
      summary: As the host, move a player to a team.
      payload:
        type: object
        required: [id, player, team]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          player: { $ref: '#/components/schemas/Id' }
          team: { type: integer, minimum: 1, maximum: 6 }
    shuffleTeams:
      summary: As the host, deal the seats into teams at random.
      payload:
        type: object
        required: [id]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
    pause:
      summary: As the host, stop the round's clocks.
      payload:
        type: object
        required: [id]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
    resume:
      summary: As the host, let the round's clocks run again.
      payload:
        type: object
        required: [id]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
    renewInvitation:
      summary: As the host, replace the invitation's key.
      payload:
        type: object
        required: [id]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
    handOver:
      summary: As the owner, make a seated person the owner and the host.
      payload:
        type: object
        required: [id, player]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          player: { $ref: '#/components/schemas/Id' }

    # Answers
    accepted:
      summary: The command's change is on disk.
      correlationId: { location: $message.payload#/id }
      payload:
        type: object
        required: [id, ok, seq]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          ok: { const: true }
          seq: { $ref: '#/components/schemas/Count' }
    refused:
      summary: The command was refused. The id is absent if the body had no valid one.
      correlationId: { location: $message.payload#/id }
      payload:
        type: object
        required: [ok, code, message]
        properties:
          id: { $ref: '#/components/schemas/CommandId' }
          ok: { const: false }
          code: { $ref: '#/components/schemas/ReplyCode' }
          message: { $ref: '#/components/schemas/Sentence' }
    error:
      summary: The server is closing the socket. Both fields are also headers of the frame.
      payload:
        type: object
        required: [code, message]
        properties:
          code: { $ref: '#/components/schemas/FrameCode' }
          message: { $ref: '#/components/schemas/Sentence' }

    # The room
    snapshot:
      summary: All the parts of a room. It comes first, and again when a solver may see more.
      payload:
        type: object
        required: [type, seq, at, code, owner, host, online, watching, settings, firstRound, seats, words]
        properties:
          type: { const: snapshot }
          seq: { $ref: '#/components/schemas/Count' }
          at: { $ref: '#/components/schemas/Time' }
          code: { type: string, pattern: '^[2-9A-HJKMNP-Z]{6}$' }
          owner: { $ref: '#/components/schemas/Id' }
          host: { $ref: '#/components/schemas/Id' }
          firstRound: { type: integer, minimum: 1 }
          online: { $ref: '#/components/schemas/Ids' }
          watching: { $ref: '#/components/schemas/Count' }
          settings: { $ref: '#/components/schemas/Settings' }
          round: { $ref: '#/components/schemas/Round' }
          seats: { $ref: '#/components/schemas/Seats' }
          words: { $ref: '#/components/schemas/OwnWords' }
          chatTables: { $ref: '#/components/schemas/ChatTables' }
          roster: { type: boolean, description: Whether a PIN is needed. }
          counts: { $ref: '#/components/schemas/Counts' }
    joined:
      summary: A guest or bot sat down, or a guest took a new name.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [by, seats]
        properties: { type: { const: joined } }
    left:
      summary: A seat was given up or taken away.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [by, reason]
        properties: { type: { const: left } }
    host:
      summary: The role of host moved.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [by, host]
        properties: { type: { const: host } }
    configured:
      summary: Settings changed, or a series was called off.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        properties: { type: { const: configured } }
    renamed:
      summary: The host gave a seat a name.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [by]
        properties: { type: { const: renamed } }
    unkicked:
      summary: A kick was lifted.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [by]
        properties: { type: { const: unkicked } }
    cleared:
      summary: The owner ended the class.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [by]
        properties: { type: { const: cleared } }
    assigned:
      summary: Seats moved between teams.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [by]
        properties: { type: { const: assigned } }
    paused:
      summary: The host stopped the round's clocks.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [by]
        properties: { type: { const: paused } }
    claimed:
      summary: A guest asked for a seat as their own.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [by]
        properties: { type: { const: claimed } }
    roster:
      summary: The owner replaced the roster.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [by]
        properties: { type: { const: roster } }
    progress:
      summary: In homework, something happened to a seat that is not the viewer's.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        properties: { type: { const: progress } }
    granted:
      summary: A guest got the seat that they had claimed, or that their PIN opens.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [by]
        properties: { type: { const: granted } }
    unpaused:
      summary: The round's clocks run again.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [by]
        properties: { type: { const: unpaused } }
    started:
      summary: A round began.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [round]
        properties: { type: { const: started } }
    moved:
      summary: A move was played in a race or in turns.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [by, seats]
        properties: { type: { const: moved } }
    picked:
      summary: A lockstep or survival pick is in.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [by, seats]
        properties: { type: { const: picked } }
    revealed:
      summary: A beat's picks were played.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        properties: { type: { const: revealed } }
    timedOut:
      summary: A turn's clock, or a player's clock in Battle, ran out.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [seats]
        properties: { type: { const: timedOut } }
    resigned:
      summary: A player resigned.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [by, seats]
        properties: { type: { const: resigned } }
    ended:
      summary: The round is over, and its solution and moves are shown.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [round]
        properties: { type: { const: ended } }
    words:
      summary: A list was put, a word was set, or a series ended for lack of words.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        properties: { type: { const: words } }
    guessed:
      summary: A guess was played on the chat's board.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        properties: { type: { const: guessed } }
    hinted:
      summary: A letter was given to the chat.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        properties: { type: { const: hinted } }
    chat:
      summary: A ban, a table or the chat key changed.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        properties: { type: { const: chat } }
    resumed:
      summary: The round's clocks were moved on after the server was down.
      payload:
        allOf: [{ $ref: '#/components/schemas/Event' }]
        required: [round]
        properties: { type: { const: resumed } }

    # News
    presence:
      summary: The host and seated guests who are subscribed.
      payload:
        type: object
        required: [type, online]
        properties:
          type: { const: presence }
          online: { $ref: '#/components/schemas/Ids' }
    watching:
      summary: How many others are subscribed.
      payload:
        type: object
        required: [type, watching]
        properties:
          type: { const: watching }
          watching: { $ref: '#/components/schemas/Count' }
    reaction:
      summary: The reactions since the last such message.
      payload:
        type: object
        required: [type, counts]
        properties:
          type: { const: reaction }
          counts:
            type: object
            propertyNames: { $ref: '#/components/schemas/Emoji' }
            additionalProperties: { type: integer, minimum: 1 }
    votes:
      summary: How the audience's ballot stands. Players and screens may get only its counts.
      payload:
        type: object
        required: [type, counts, total, closesAt, round, version]
        properties:
          type: { const: votes }
          counts:
            description: The five leading moves, the leader first.
            type: object
            maxProperties: 5
            additionalProperties: { type: integer, minimum: 1 }
          spellings:
            description: How those moves were written, where that differs.
            type: object
            additionalProperties: { type: string }
          covered:
            description: The leaders' counts, for a viewer who may not see their moves.
            type: array
            items: { type: integer, minimum: 1 }
          total: { type: integer, minimum: 1 }
          closesAt: { $ref: '#/components/schemas/Time' }
          round: { type: integer, minimum: 1 }
          version: { $ref: '#/components/schemas/Count' }
    closed:
      summary: The room has been deleted or never existed, and the subscription is over.
      payload:
        type: object
        required: [type, reason, message]
        properties:
          type: { const: closed }
          reason: { const: NO_SUCH_ROOM }
          message: { $ref: '#/components/schemas/Sentence' }

  schemas:
    Event:
      description: |
        The parts that changed, whole. Replace `owner`, `host`, `settings`, `round`, `firstRound`,
        `roster`, `counts`, `chatTables` and `words`, replace or append each of `seats` by id, and drop the seats in `gone`.
      type: object
      required: [type, seq, at]
      properties:
        type: { type: string }
        seq: { $ref: '#/components/schemas/Count' }
        at: { $ref: '#/components/schemas/Time' }
        by: { $ref: '#/components/schemas/Id' }
        reason: { enum: [left, kicked, removed] }
        owner: { $ref: '#/components/schemas/Id' }
        host: { $ref: '#/components/schemas/Id' }
        firstRound: { type: integer, minimum: 1 }
        settings: { $ref: '#/components/schemas/Settings' }
        round: { $ref: '#/components/schemas/Round' }
        seats: { $ref: '#/components/schemas/Seats' }
        gone: { $ref: '#/components/schemas/Ids' }
        words: { $ref: '#/components/schemas/OwnWords' }
        chatTables: { $ref: '#/components/schemas/ChatTables' }
        roster: { type: boolean }
        counts: { $ref: '#/components/schemas/Counts' }
    Counts:
      description: In homework, the class in numbers.
      type: object
      required: [pupils, started, done]
      properties:
        pupils: { $ref: '#/components/schemas/Count' }
        started: { $ref: '#/components/schemas/Count' }
        done: { $ref: '#/components/schemas/Count' }
    Settings:
      description: Every setting, with the value in effect. A clock of 0 is off.
      type: object
      required:
        [game, pace, rivalsSee, rankBy, countdownSeconds, turnSeconds, finishSeconds, roundSeconds,
         audienceSees, voteSeconds,
         word, zone, dictionary, hardMode,
         wordCount, lifeSeconds,
         language, accents, wordLength, hints, wordEach, bridgeLength, lives, maxPlayers, listed, seating, unlocksTo, rounds,
         pauseSeconds, teams, familyFriendly, club,
         challenge]
      properties:
        game: { enum: [wordle, bridge] }
        pace: { enum: [race, turns, lockstep, survival, battle, chat] }
        rivalsSee: { enum: [moves, results, progress, nothing] }
        rankBy: { enum: [time, tries], default: time }
        countdownSeconds: { type: integer, minimum: 0, maximum: 10, default: 3 }
        turnSeconds: { type: integer, minimum: 0, maximum: 600, not: { const: 1 } }
        finishSeconds: { type: integer, minimum: 0, maximum: 3600, not: { const: 1 }, default: 120 }
        roundSeconds: { type: integer, minimum: 0, maximum: 86400, not: { const: 1 }, default: 0 }
        word: { enum: [daily, random, list, set], default: daily }
        language: { type: string, default: en, description: A BCP 47 tag. }
        accents: { type: boolean, default: false }
        wordLength: { type: integer, minimum: 4, maximum: 8, description: 4 to 6 in Spanish and 5 to 7 in Korean. }
        hints: { type: boolean, default: false }
        wordEach: { type: boolean, default: false }
        wordCount: { type: integer, minimum: 1, maximum: 50, default: 1 }
        lifeSeconds: { type: integer, minimum: 5, maximum: 300, default: 120 }
        zone: { type: string, examples: [Asia/Seoul] }
        dictionary: { enum: [wide, strict, any], default: wide }
        hardMode: { type: boolean, default: false }
        bridgeLength: { type: integer, minimum: 3, maximum: 20, default: 10 }
        lives: { type: integer, minimum: 1, maximum: 5, default: 3 }
        audienceSees: { enum: [rivals, moves], default: rivals }
        voteSeconds: { type: integer, minimum: 2, maximum: 120, default: 15 }
        maxPlayers: { type: integer, minimum: 1, maximum: 100, default: 30 }
        listed: { type: boolean, default: false }
        title: { type: string, minLength: 1 }
        seating: { enum: [open, invite, locked], default: open }
        unlocksTo: { enum: [open, invite], default: open }
        rounds: { type: integer, minimum: 0, maximum: 20, default: 0 }
        pauseSeconds: { type: integer, minimum: 2, maximum: 120, default: 10 }
        playlist:
          description: A game night. Each entry has `game`, `pace` and other settings of a round.
          type: array
          minItems: 1
          maxItems: 20
          items: { type: object, required: [game, pace], additionalProperties: { type: [string, integer, boolean] } }
        teams: { type: integer, minimum: 0, maximum: 6, not: { const: 1 }, default: 0 }
        familyFriendly: { type: boolean, default: false }
        club: { type: boolean, default: false }
        challenge: { type: boolean, default: false }
        days: { type: integer, minimum: 1, maximum: 60, default: 7 }
        dueTime: { type: string, pattern: '^([01]\d|2[0-3]):[0-5]\d$' }
        study: { type: boolean, default: false }
        date: { type: string, format: date }
    SettingsChange:
      description: Some fields of Settings, each with a value that it allows there, or null.
      type: object
      propertyNames:
        enum:
          [game, pace, rivalsSee, rankBy, countdownSeconds, turnSeconds, finishSeconds,
           audienceSees, voteSeconds,
           wordCount, lifeSeconds,
           roundSeconds, word, zone, dictionary, hardMode,
           language, accents, wordLength, hints, wordEach, bridgeLength, lives, maxPlayers, listed,
           title, seating, unlocksTo, rounds, pauseSeconds, teams, familyFriendly, club,
           days, dueTime, study,
           challenge, date, playlist]
      additionalProperties: { type: [string, integer, boolean, array, 'null'] }
    Round:
      type: object
      required: [number, state, settings, startsAt]
      properties:
        number: { type: integer, minimum: 1 }
        state: { enum: [playing, over] }
        settings: { $ref: '#/components/schemas/Settings' }
        startsAt: { $ref: '#/components/schemas/Time' }
        endsAt: { $ref: '#/components/schemas/Time' }
        turnEndsAt: { $ref: '#/components/schemas/Time' }
        daily:
          type: object
          required: [date, day]
          properties:
            date: { type: string, format: date }
            day: { type: integer, description: Days since 2021-06-19. }
        series:
          type: object
          required: [number, of]
          properties:
            number: { type: integer, minimum: 1 }
            of: { type: integer, minimum: 1 }
        step: { type: integer, minimum: 1, description: In survival. }
        chat: { $ref: '#/components/schemas/ChatBoard' }
        pot: { $ref: '#/components/schemas/Count' }
        path: { type: string, pattern: '^[UD]{0,20}$', description: The panels that held so far. }
        paused: { const: true }
        pausedAt: { $ref: '#/components/schemas/Time' }
        pauses:
          type: array
          items:
            type: object
            required: [from, until]
            properties:
              from: { $ref: '#/components/schemas/Time' }
              until: { $ref: '#/components/schemas/Time' }
        nextAt: { $ref: '#/components/schemas/Time' }
        next:
          description: In a game night's break.
          type: object
          required: [game, pace]
          properties:
            game: { type: string }
            pace: { type: string }
        puzzle:
          type: object
          required: [language, length, keys]
          properties:
            language: { type: string }
            accents: { const: true }
            breaks: { type: array, items: { type: integer }, description: How many tiles come before each gap. }
            gaps: { type: string, description: 'A space, hyphen or apostrophe for each break.' }
            keys: { type: array, items: { type: array, items: { type: string } }, description: Rows of tiles. }
            length: { type: integer, minimum: 2, maximum: 20 }
            hint: { type: string }
        setter: { $ref: '#/components/schemas/Id' }
        wordCount: { type: integer, minimum: 1, description: In a race on several words. }
        solutions: { type: array, items: { type: string } }
        answers:
          type: array
          items:
            type: object
            required: [solution]
            properties:
              solution: { type: string }
              spelling: { type: string }
              meaning: { type: string }
        solution: { type: string, pattern: '^([^A-Z ]{2,20}|[UD]{3,20})$' }
        spelling: { type: string, description: The solution as it is written. }
        meaning: { type: string, description: The meaning of a word from the room's list. }
      if: { properties: { state: { const: playing } } }
      then:
        not:
          anyOf:
            [{ required: [solution] }, { required: [spelling] }, { required: [meaning] },
             { required: [solutions] }, { required: [answers] }]
    ChatBoard:
      type: object
      required: [rows, places, letters]
      properties:
        rows:
          type: array
          maxItems: 8
          items:
            type: object
            required: [name, move, result]
            properties:
              name: { type: string }
              move: { type: string }
              result: { type: string, pattern: '^[APC]+$' }
              spelling: { type: string }
        places:
          type: array
          items:
            type: object
            required: [not]
            properties:
              letter: { type: string }
              given: { const: true }
              not: { type: array, items: { type: string } }
        letters: { type: object, additionalProperties: { enum: [A, P, C] } }
        solver: { type: string }
    ChatTables:
      type: object
      required: [stream, allTime]
      properties:
        stream: { $ref: '#/components/schemas/ChatLeaders' }
        allTime: { $ref: '#/components/schemas/ChatLeaders' }
    ChatLeaders:
      type: array
      maxItems: 10
      items:
        type: object
        required: [place, name, points]
        properties:
          place: { type: integer, minimum: 1 }
          name: { type: string }
          points: { type: integer, minimum: 1 }
    OwnWords:
      type: object
      required: [listSize, listLeft, waiting]
      properties:
        listSize: { $ref: '#/components/schemas/Count' }
        listLeft: { $ref: '#/components/schemas/Count' }
        waiting: { $ref: '#/components/schemas/Count' }
        hostReady: { const: true }
    Seats:
      type: array
      items: { $ref: '#/components/schemas/Seat' }
    Seat:
      type: object
      required: [id, name, score]
      properties:
        id: { $ref: '#/components/schemas/Id' }
        name: { type: string }
        score: { $ref: '#/components/schemas/Count' }
        gained: { $ref: '#/components/schemas/Count' }
        award:
          type: object
          required: [kind, count]
          properties:
            kind: { type: string, examples: [wins, dares] }
            count: { type: integer, minimum: 1 }
        board: { $ref: '#/components/schemas/Board' }
        team: { type: integer, minimum: 1, maximum: 6 }
        renamed: { const: true }
        kicked: { const: true }
        left: { const: true }
        bot: { const: true }
        claims: { $ref: '#/components/schemas/Ids' }
        wordReady: { const: true }
        skill: { $ref: '#/components/schemas/Skill' }
        audience: { const: true }
        record: { $ref: '#/components/schemas/ClubRecord' }
    ClubRecord:
      type: object
      required: [played, wins, firsts, distribution, streak, bestStreak]
      properties:
        played: { $ref: '#/components/schemas/Count' }
        wins: { $ref: '#/components/schemas/Count' }
        firsts: { $ref: '#/components/schemas/Count' }
        recent:
          type: array
          items:
            type: object
            required: [date]
            properties:
              date: { type: string, format: date }
              tries: { $ref: '#/components/schemas/Count' }
        meanTries: { type: number }
        distribution:
          description: Days solved in one try, in two, and so on.
          type: array
          items: { $ref: '#/components/schemas/Count' }
        streak: { $ref: '#/components/schemas/Count' }
        bestStreak: { $ref: '#/components/schemas/Count' }
    Board:
      type: object
      required: [version, status, onTurn, tries, moves]
      properties:
        version: { $ref: '#/components/schemas/Count' }
        status: { enum: [playing, fallen, solved, failed, quit] }
        onTurn: { type: boolean }
        tries: { $ref: '#/components/schemas/Count' }
        moves:
          type: array
          items: { $ref: '#/components/schemas/Move' }
        lifeEndsAt: { $ref: '#/components/schemas/Time' }
        suddenDeathAt: { $ref: '#/components/schemas/Time' }
        down: { const: true }
        ringPlace: { $ref: '#/components/schemas/Count' }
        target: { $ref: '#/components/schemas/Id' }
        gainMillis: { type: integer }
        hit:
          type: object
          required: [by, millis, count]
          properties:
            by: { $ref: '#/components/schemas/Id' }
            millis: { $ref: '#/components/schemas/Count' }
            count: { type: integer, minimum: 1 }
        falls:
          type: array
          items:
            type: object
            required: [millis]
            properties:
              by: { $ref: '#/components/schemas/Id' }
              millis: { $ref: '#/components/schemas/Count' }
        word: { type: integer, minimum: 1, description: With several words. }
        puzzle: { $ref: '#/components/schemas/Round/properties/puzzle' }
        past:
          type: array
          items:
            type: object
            required: [solved, tries]
            properties:
              solved: { type: boolean }
              tries: { $ref: '#/components/schemas/Count' }
              solution: { type: string }
              spelling: { type: string }
              meaning: { type: string }
        rank: { type: integer, minimum: 1 }
        standing: { type: array, items: { type: integer }, description: Orders the boards without a rank; higher is ahead. }
        picked: { const: true }
        pick: { type: string, pattern: '^([^A-Z ]{2,20}|[UDRQW])$', description: For its author alone. }
        pickSpelling: { type: string, description: How the pick was written. }
        thinkingMillis: { $ref: '#/components/schemas/Count' }
        misses: { $ref: '#/components/schemas/Count' }
        awaitedSince: { $ref: '#/components/schemas/Time' }
        lives: { $ref: '#/components/schemas/Count' }
        points: { $ref: '#/components/schemas/Count' }
        calls:
          type: object
          required: [made, right]
          properties:
            made: { $ref: '#/components/schemas/Count' }
            right: { $ref: '#/components/schemas/Count' }
        wordsLeft: { $ref: '#/components/schemas/Count' }
        stepsShort: { $ref: '#/components/schemas/Count' }
        solution: { type: string, description: 'In a club or a challenge, for a board that is solved or failed.' }
        spelling: { type: string, description: The solution as it is written. }
        meaning: { type: string, description: The meaning of a word from the room's list. }
    Move:
      description: A viewer who may not see `move` or `result` gets the entry without it.
      type: object
      required: [at]
      properties:
        at: { $ref: '#/components/schemas/Time' }
        move: { type: string, pattern: '^([^A-Z ]{2,20}|[UDW])$' }
        spelling: { type: string, description: The move as it is written. }
        result: { type: string, pattern: '^([CPA]{2,20}|[OX-])$' }
    ReplyCode:
      enum:
        [BAD_REQUEST, UNAUTHENTICATED, RATE_LIMITED, UNAVAILABLE, NO_SUCH_ROOM, BAD_SETTINGS,
         BAD_PIN,
         NOT_AUDIENCE, NOT_HOST, ROUND_RUNNING, BAD_NAME, NAME_TAKEN, ROOM_FULL, KICKED, INVITE_ONLY,
         SEATING_LOCKED, NO_SUCH_PLAYER, PLAYER_ONLINE, DAY_OVER, NO_ROUND, NOT_PLAYING, STALE,
         TOO_EARLY, PAUSED, NAME_LOCKED, NOT_YOUR_TURN, BAD_MOVE, NOT_IN_DICTIONARY, HARD_MODE,
         NO_WORD, BAD_WORD, NOT_OWNER, TOO_LARGE]
    FrameCode:
      enum: [BAD_REQUEST, UNAUTHENTICATED, TOO_LARGE, RATE_LIMITED, UNAVAILABLE]
    Sentence: { type: string, pattern: '^\[ERROR\] ' }
    CommandId: { type: string, minLength: 1, maxLength: 64, description: Reuse it only to resend. }
    Id: { type: string, description: A guest's or a bot's public id. }
    Ids:
      type: array
      items: { $ref: '#/components/schemas/Id' }
    Skill: { enum: [easy, normal, hard] }
    Emoji: { enum: [👏, 😂, 😮, 😭, 🔥, 🎉] }
    Time: { type: integer, format: int64 }
    Count: { type: integer, minimum: 0 }
