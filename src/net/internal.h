// A session's state, and what its parts ask of each other. Each part keeps the layout of its
// packets at the top of its file.
#ifndef NET_INTERNAL_H
#define NET_INTERNAL_H

#include "handshake.h"
#include "pace.h"
#include "peer.h"
#include "replay/reader.h"
#include "schedule.h"

enum {
    LINGER_MS = 3000,
    LOBBY_TIMEOUT_MS = 15000,
    DEPARTED_KEPT = 64,
    CHAT_OUTBOX = 8,
    HASHES_KEPT = 256,
    BLOCK_SIZE = 1024,
    WINDOW_BLOCKS = 32,
};

// Why a peer goes. Packets hold these numbers.
typedef enum {
    BYE_NONE,
    BYE_LEFT,
    BYE_AWAY,    // may rejoin
    BYE_STOPPED, // at its tick limit
    BYE_REMOVED,
    BYE_NO_SPECTATORS,
    BYE_TIMED_OUT,
    BYE_DESYNC,
} Bye;

// The host's side of the handshake.
typedef struct {
    Discover discover;
    uint64_t departed[DEPARTED_KEPT]; // tokens that a repeated JOIN must not bring back
    uint32_t departed_count;
    int64_t next_version_note_us;
} Door;

// The other side of it.
typedef struct {
    bool started;
    Address host;
    int64_t since_us;
    int64_t next_us;
    bool has_cookie;
    uint64_t cookie;
} Knock;

// Cards by a hash of their ids, which means the same under any rules.
typedef struct {
    int32_t count;
    uint32_t cards[MAX_DECK];
} DeckWish;

typedef struct {
    bool skip;
    uint32_t revision; // of the terms that "ready" refers to; 0 until they are known
    DeckWish decks[SIDE_COUNT];
    bool guest_has_wished;
    bool guest_has_seat; // in the present round, which an earlier guest may have played

    // The host's.
    const Rules *rules;
    int32_t mode;
    int32_t arena;
} Lobby;

// One line is on its way at a time, so a number is enough to spot a repeat.
typedef struct {
    char outbox[CHAT_OUTBOX][NET_CHAT_SIZE];
    int32_t waiting;
    uint32_t number; // of outbox[0]
    uint32_t received;
} Chat;

// The host's log as it arrives.
typedef struct {
    int32_t round; // 0 for none
    uint8_t *bytes;
    size_t size; // without a gap
    size_t capacity;
    uint16_t fill[WINDOW_BLOCKS]; // of the blocks from there on, by block % WINDOW_BLOCKS
    size_t header_size;           // 0 until it is whole
    Ticks promised;               // these bytes hold all that was logged before this tick
    bool complete;                // and the match stops there
    bool guessing;                // that the rest of the header is this machine's own rules
    int64_t next_fetch_us;
} Download;

typedef struct {
    Ticks delay;
    Schedule own; // from tick 0, for an opponent who has lost its log
    Schedule theirs;
    Ticks decided;  // own commands before this tick are final
    Ticks promised; // what the journal says of that, a little ahead
    Ticks acked;    // the opponent has own commands before this tick
    Ticks received; // and this side has theirs before this one
    Ticks their_tick;
    bool heard; // in this round and life
    int64_t starts_us;

    Ticks sent_decided;
    int64_t sent_us;
    int64_t budget_us; // when what was sent will have been paid for
    int64_t next_broadcast_us;
} Lockstep;

typedef struct {
    Ticks tick;
    uint32_t hash;
} TickHash;

typedef struct {
    TickHash own[HASHES_KEPT]; // by tick % HASHES_KEPT
    TickHash theirs[HASHES_KEPT];
    Ticks agreed;
    Ticks mismatch; // the earliest known, or NONE
    int64_t found_us;
    Ticks their_stop; // or NONE
    bool they_concluded;
    int64_t next_report_us;
} Audit;

// The present match.
typedef struct {
    int32_t number; // as the host counts
    const MatchLog *log;
    uint64_t header_hash;
    Ticks tick;
    bool over;
    int64_t ended_us;
    int64_t stalled_us;
    Pace pace;

    Lockstep lockstep; // a player's
    Audit audit;
    LogReader reader; // a spectator's
    LogTick fed;
    Ticks known;
} Round;

struct NetSession {
    NetStatus status;
    Endpoint self;
    char name[PLAYER_NAME_SIZE];
    Password password;
    int32_t countdown_ms;
    Ticks tick_limit;
    uint64_t built_in_rules_hash;
    const Rules *own_rules;

    Peer other; // the host's guest, or anyone else's host
    Bye their_bye;
    Bye own_bye; // once the session has failed
    int64_t next_bye_us;
    Peer spectators[NET_MAX_SPECTATORS];
    int64_t gallery_budget_us;

    Door door;
    Knock knock;
    Lobby lobby;
    Chat chat;
    Download download;
    Round round;
    bool restored;     // and its match has not been handed over yet
    Address journaled; // the peer's address as the journal has it
};

static inline bool session_is_player(const NetSession *session) {
    return session->status.role != NET_SPECTATOR;
}

static inline bool session_in_lobby(const NetSession *session) {
    return session->status.stage == NET_LOBBY || session->status.stage == NET_FINISHED;
}

static inline int32_t session_other_seat(const NetSession *session) {
    return session->self.is_host ? 1 : 0;
}

static inline const char *session_other_name(const NetSession *session) {
    return session->status.players[session_other_seat(session)].name;
}

static inline int32_t session_ms_since(const NetSession *session, int64_t then_us) {
    return us_to_ms(session->self.now_us - then_us);
}

// parting.c
void parting_fail(NetSession *session, NetFailure failure, Bye bye, const char *format, ...)
    PRINTF_LIKE(4, 5);
void parting_dismiss(NetSession *session, Peer *peer, Bye bye);
void parting_receive(NetSession *session, Peer *peer, ByteReader *body);
void parting_act_on_bye(NetSession *session);
void parting_remind(NetSession *session, const Peer *peer);
void parting_update(NetSession *session);

// door.c
void door_receive(NetSession *session, PacketKind kind, Address from, size_t size,
                  ByteReader *body);
void door_forget(NetSession *session, Peer *peer, bool for_good);

// knock.c
void knock_receive(NetSession *session, PacketKind kind, ByteReader *body);
void knock_update(NetSession *session);

// lobby.c
void lobby_guest_changed(NetSession *session, const char *name); // NULL when it has gone
void lobby_new_terms(NetSession *session);
void lobby_hurry(NetSession *session);
void lobby_check_decks(NetSession *session);
void lobby_update(NetSession *session);

// lobby_sync.c
void lobby_receive(NetSession *session, ByteReader *body);
void lobby_receive_wish(NetSession *session, ByteReader *body);
void lobby_flush(NetSession *session);

// chat.c
typedef struct {
    uint32_t ack;
    uint32_t number; // 0 for no line
    char text[NET_CHAT_SIZE];
} ChatPart;

void chat_reset(NetSession *session);
void chat_sign_guest_lines(NetSession *session);
void chat_note(NetSession *session, const char *format, ...) PRINTF_LIKE(2, 3);
ChatPart chat_outgoing(const NetSession *session);
void chat_write(ByteWriter *writer, const ChatPart *part);
ChatPart chat_read(ByteReader *reader);
void chat_receive(NetSession *session, const ChatPart *part);

// transfer.c
void transfer_start(NetSession *session, int32_t round);
void transfer_free(Download *download);
void transfer_receive_fetch(NetSession *session, Peer *peer, ByteReader *body);
void transfer_receive_chunk(NetSession *session, ByteReader *body);
void transfer_flush(NetSession *session);

// round.c
void round_free(Round *round);
void round_finish(NetSession *session, Result result);
bool round_needs_opponent(const NetSession *session);
void round_update(NetSession *session, int64_t elapsed_us);

// lockstep.c
void lockstep_decide(NetSession *session);
bool lockstep_take(NetSession *session, CommandList *commands);
bool lockstep_is_catching_up(const NetSession *session);

// input.c
void input_receive(NetSession *session, ByteReader *body);
void input_send(NetSession *session);
void input_flush(NetSession *session);

// spectate.c
void spectate_note_progress(NetSession *session);
Percent spectate_speed(const NetSession *session);
Ticks spectate_behind(const NetSession *session);
bool spectate_take(NetSession *session, CommandList *commands);
void spectate_check(NetSession *session, const SimState *state);

// audit.c
void audit_start(Audit *audit);
void audit_note_own(NetSession *session, const SimState *state);
void audit_note_theirs(NetSession *session, TickHash theirs);
void audit_receive(NetSession *session, ByteReader *body);
void audit_flush(NetSession *session);
bool audit_is_settled(const NetSession *session);

static inline bool audit_found_desync(const NetSession *session) {
    return session->status.round > 0 && session->round.audit.mismatch != NONE;
}

// journal.c
void journal_start(NetSession *session, const char *note);
void journal_command(NetSession *session, Ticks tick, const Command *command);
void journal_promise(NetSession *session, Ticks tick);
void journal_follow_address(NetSession *session);
void journal_end(NetSession *session);

#endif
