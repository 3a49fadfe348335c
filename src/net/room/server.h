// What the files of a RoomServer share.
#ifndef NET_ROOM_SERVER_PARTS_H
#define NET_ROOM_SERVER_PARTS_H

#include "messages.h"
#include "net/listener.h"
#include "net/room_server.h"
#include "net/table_server.h"

enum {
    MAX_MEMBERS = MAX_SEATS + NET_MAX_SPECTATORS + 12, // the rest apply, or are remembered
    HOST_MEMBER = 0,
    KEPT_TABLES = 4, // the latest, and finished ones whose ending a player has yet to fetch

    SILENT_MS = 1500,           // and a member is not ready
    SEAT_HELD_MS = 3000,        // and between matches it gives way to a newcomer
    INCARNATION_STEP = 1 << 20, // in revisions and chat serials, so that no restart repeats one
    MAX_INCARNATION = 1000,
};

typedef enum {
    MEMBER_NONE,
    MEMBER_APPLYING, // connected, and not yet admitted
    MEMBER_IN,
    MEMBER_DISMISSED, // being told why
    MEMBER_GONE,      // remembered, for its score and for an ending that it lacks
} MemberStage;

// What has been sent on the member's present connection.
typedef struct {
    bool has_choices;
    int32_t state_version;
    Standing standing;
    int32_t next_line;
} Briefing;

typedef struct {
    MemberStage stage;
    int64_t since_us;
    PublicKey key;
    Connection *connection; // may be NULL
    NetAddress address;     // the last that is known
    bool admitted_once;     // so it needs no password
    bool removed;

    Choices choices;
    char names[NET_MAX_PEOPLE][PLAYER_NAME_SIZE]; // told apart from everyone else's
    int32_t wins;
    Sitter *sitter; // may be NULL

    Briefing briefing;
    int32_t delivered_lines;
    bool has_said;
    uint32_t last_said;
} Member;

typedef struct {
    Occupant occupant;
    Member *member;
    int32_t person;
    BotLevel level;
    int32_t bot_wins;
    bool deck_replaced;
    int32_t ping_ms;
} Chair;

typedef struct {
    int32_t count; // the last NET_CHAT_LINES are kept, line n at n % NET_CHAT_LINES
    ChatLine lines[NET_CHAT_LINES];
    int64_t next_version_note_us;
} RoomChat;

// The RoomState as it was last written.
typedef struct {
    int32_t version;
    bool stale;
    int64_t next_us, next_pings_us;
    Packet bytes;
} Bulletin;

struct RoomServer {
    RoomServices services;
    NetTime time;
    SecretKey seed;
    int32_t incarnation;
    uint16_t port;
    Listener *listener;
    PasswordKey password;

    Rules rules;
    int32_t mode, arena;
    RoomSettings settings;
    int32_t revision;
    bool quick_start;
    int32_t players;
    BotLevel bot;

    int32_t member_count; // places that have ever been used
    Member members[MAX_MEMBERS];
    Chair chairs[MAX_SEATS];
    int32_t draws;
    RoomChat chat;
    Bulletin bulletin;

    int32_t table_count;              // all so far
    TableServer *tables[KEPT_TABLES]; // the latest first; any may be NULL
    bool scored;                      // the latest
    int64_t dealt_us;
    bool has_played;

    Journal journal;
    bool journal_stale;
    int32_t journal_changes; // since it was written whole
    int64_t next_call_us;
};

// server.c

// With a listener and the host's place, but no rules or settings.
RoomServer *room_assemble(const SecretKey *seed, const RoomServices *services, int64_t now_us);

// Members are to hear of it, and the journal too.
void room_note_change(RoomServer *room);

// The same, and nobody is ready any more.
void room_revise(RoomServer *room);

// server_members.c

// The member of a new connection, or NULL when there is no place for it.
Member *members_connect(RoomServer *room, Connection *connection, const PublicKey *key);
Member *members_find(RoomServer *room, const PublicKey *key);

void member_take_choices(RoomServer *room, Member *member, const Choices *choices);
void member_leave(RoomServer *room, Member *member, bool may_return);
void member_dismiss(RoomServer *room, Member *member, Dismissal why);

// Admits, turns away and drops.
void members_update(RoomServer *room);

int32_t member_silence_ms(const RoomServer *room, const Member *member);
bool member_is_ready(const RoomServer *room, const Member *member);
int32_t members_watching(const RoomServer *room);

// It has a seat in a match whose ending it lacks.
bool member_is_at_table(const Member *member);

// server_chairs.c

SeatSet chairs_of(const RoomServer *room, const Member *member);
int32_t chairs_empty(const RoomServer *room);
void chairs_vacate(RoomServer *room, const Member *member);

// Gives a member's people the seats that they lack, and takes those that they no longer need.
void chairs_fit(RoomServer *room, Member *member);
void chairs_seat_bot(RoomServer *room, int32_t seat, BotLevel level);
void chairs_swap(RoomServer *room, int32_t seat, int32_t other);

// After a change of mode.
void chairs_refit(RoomServer *room);

// server_settings.c

void settings_choose_match(RoomServer *room, int32_t mode, int32_t arena, Ticks delay);
bool settings_choose_password(RoomServer *room, const char *text);
void settings_take_request(RoomServer *room, Member *member, const RoomRequest *request);
void settings_follow_pings(RoomServer *room);

// server_tables.c

bool tables_are_playing(const RoomServer *room); // or about to
bool tables_have_started(const RoomServer *room);
void tables_call_off(RoomServer *room);

// Runs the tables, scores them and puts members at them.
void tables_update(RoomServer *room);

// Takes a table that has just been dealt.
void tables_open(RoomServer *room, TableServer *table);

// server_deal.c

// A person's own deck by the room's rules, or none if it must be dealt one.
int32_t deal_deck_of(const RoomServer *room, const Chair *chair, int32_t deck[MAX_DECK]);
void deal_when_ready(RoomServer *room);

// server_news.c

void chat_say(RoomServer *room, const Member *member, const char *text);
void chat_note(RoomServer *room, const char *format, ...) PRINTF_LIKE(2, 3);
void news_update(RoomServer *room);
void news_send(RoomServer *room, Member *member);

// server_journal.c

void room_journal_start(RoomServer *room);
void room_journal_update(RoomServer *room);
void room_journal_end(RoomServer *room);

#endif
