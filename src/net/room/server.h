// What the files of a RoomServer share.
#ifndef NET_ROOM_SERVER_PARTS_H
#define NET_ROOM_SERVER_PARTS_H

#include "content/deck.h"
#include "messages.h"
#include "net/listener.h"
#include "net/room_server.h"
#include "net/table_server.h"
#include "pages.h"

enum {
    HOST_MEMBER = 0, // in a dedicated room, whoever opened it

    SILENT_MS = 1500,           // and a member is not ready
    SEAT_HELD_MS = 3000,        // and between matches it gives way to a newcomer
    INCARNATION_STEP = 1 << 20, // in revisions and chat serials, so that no restart repeats one
    MAX_INCARNATION = 1000,
};

typedef struct Member Member;
typedef struct RoomTable RoomTable;
typedef struct RoomMatch RoomMatch;

// Journals hold these numbers.
typedef enum {
    MEMBER_NONE,
    MEMBER_IN,
    MEMBER_GONE,      // remembered, for its score and for an ending that it lacks
    MEMBER_APPLYING,  // connected, and not yet admitted
    MEMBER_DISMISSED, // being told why
} MemberStage;

// What has been said on the member's present connection.
typedef struct {
    bool has_choices;
    bool is_choosing; // its decks, once it has the room's rules
    int32_t state_version;
    int64_t next_state_us; // while it plays
    Whereabouts whereabouts;
    int32_t next_line;
    int32_t pages_version;
    int32_t tournament; // its number
    size_t events_sent, events_delivered;
    bool wants_pack;
    int32_t pack_sent;
} Briefing;

struct Member {
    MemberStage stage;
    int64_t since_us;
    PublicKey key;
    Connection *connection; // may be NULL
    NetAddress address;     // the last that is known
    bool admitted_once;     // so it needs no password
    bool removed;
    bool is_bot;
    BotLevel level;

    Choices choices;
    int32_t people;                               // that have been let in as players
    char names[NET_MAX_PEOPLE][PLAYER_NAME_SIZE]; // told apart from everyone else's
    int32_t wins, losses, draws;

    RoomTable *table;   // at which it sits, or NULL
    int32_t shown;      // the table of its RoomState
    int32_t ticket;     // for the queue, or 0
    Member *challenged; // may be NULL
    int64_t challenged_us;

    // As a player or a watcher. Both are NULL, or neither.
    RoomMatch *match;
    Participant *participant;
    int32_t visits;

    Briefing briefing;
    int32_t delivered_lines;
    bool has_said;
    uint32_t last_said;
    int64_t chat_paid_us;
    LinkQuality link;
    uint64_t journaled;
};

typedef struct {
    Occupant occupant;
    Member *member; // NULL for an empty seat, and for a bot that only makes up a team
    int32_t person;
    char ban[ID_SIZE];
    bool deck_replaced, deck_banned;
} Chair;

// Bytes as they were last written, and when. Versions rise over the whole room.
typedef struct {
    int32_t version;
    size_t size;
    uint8_t *bytes;
} Posting;

// Who is to have each seat in a table's next match.
struct RoomTable {
    int32_t seat_count; // the mode's, but for a match that began before that changed
    Chair chairs[MAX_SEATS];
    int32_t revision;
    Ticks delay;
    Scoreline scoreline; // of friendly matches; a pairing has its own
    int32_t pairing;     // or NONE
    int64_t called_us;
    RoomMatch *match; // until it is scored; may be NULL

    Posting state;
    uint64_t journaled;
};

// One that is being played, or whose ending someone has yet to fetch.
struct RoomMatch {
    TableServer *server; // NULL while the place is unused
    RoomTable *table;
    Chair players[MAX_SEATS];
    int64_t dealt_us;
    bool scored;
    bool needed; // in the journals

    Journal journal;
    uint64_t journaled;
};

typedef struct {
    int32_t count; // the last NET_CHAT_LINES are kept, line n at n % NET_CHAT_LINES
    ChatLine lines[NET_CHAT_LINES];
    int64_t next_version_note_us, next_busy_note_us;
} RoomChat;

typedef struct {
    int32_t version; // the latest of any posting
    bool stale;
    int64_t next_us, next_pings_us;
    Ticks ping_delay;
    Posting pages[PAGE_COUNT];
    int32_t pages_version; // the latest of theirs
} RoomNews;

typedef struct {
    Journal file;
    bool stale;
    bool failed;   // and it is not tried again until the next deal
    size_t added;  // bytes, since it was written whole
    uint64_t room; // these hashes, and each `journaled`, are of the record as it was last written
    int32_t tournament;
    size_t events;
} RoomJournal;

typedef struct {
    uint8_t *bytes;  // as many as the settings say
    int64_t paid_us; // when the pieces so far have been paid for
} RoomPack;

struct RoomServer {
    RoomServices services;
    NetTime time;
    int64_t away_us; // when the room was last asleep or cut off, which is no member's fault
    SecretKey seed;
    int32_t incarnation;
    Admission admission;
    uint16_t outside_port;
    uint16_t port;
    Listener *listener;
    PasswordKey password;

    Rules rules;
    RoomPack pack;
    int32_t mode, arena;
    RoomSettings settings;
    int32_t revision;
    bool quick_start;
    int32_t players;
    BotLevel bot;

    int32_t member_count; // places that have ever been used
    Member members[MAX_MEMBERS];
    Member *owner; // may be NULL in a dedicated room
    int32_t last_ticket;

    int32_t table_count; // that it may use
    RoomTable tables[ROOM_MAX_TABLES];
    RoomMatch matches[ROOM_MATCHES];
    int32_t match_count; // all so far
    bool has_played;
    int32_t draws;

    Tournament tournament; // the latest
    Text events;           // all of that one's

    RoomChat chat;
    RoomNews news;
    RoomJournal journal;
    int64_t next_call_us;
};

// The numbers that packets and journals use. Each gives NONE for NULL.
static inline int32_t member_number(const RoomServer *room, const Member *member) {
    return member != NULL ? (int32_t)(member - room->members) : NONE;
}

static inline int32_t table_number(const RoomServer *room, const RoomTable *table) {
    return table != NULL ? (int32_t)(table - room->tables) : NONE;
}

// server.c

// With a listener and the host's place, but no rules or settings.
RoomServer *room_assemble(const SecretKey *seed, const RoomServices *services, int64_t now_us);

// server_facts.c
bool member_is_host(const RoomServer *room, const Member *member);
bool member_is_player(const Member *member); // a bot is one
int32_t member_silence_ms(const RoomServer *room, const Member *member);

// The part of its silence that it is blamed for.
int32_t member_absence_ms(const RoomServer *room, const Member *member);

bool member_is_heard(const RoomServer *room, const Member *member);
bool member_is_ready(const RoomServer *room, const Member *member);
bool member_is_choosing(const RoomServer *room, const Member *member); // and is waited for
bool member_is_playing(const Member *member);                          // its table has a match

// It has a seat in a match whose ending it lacks.
bool member_is_at_table(const Member *member);

bool match_has_started(const RoomMatch *match); // may be NULL
int32_t matches_live(const RoomServer *room);
int32_t matches_kept(const RoomServer *room); // the finished ones too

bool room_tournament_is_running(const RoomServer *room);
bool room_tournament_needs(const RoomServer *room, const Member *member); // it has more to play
const Scoreline *room_tournament_scoreline(const RoomServer *room, const RoomTable *table);

// The seed and the date of a match or a tournament that begins now.
DealStamp room_stamp(const RoomServer *room);

// server_changes.c

// Members are to hear of it, and the journal too.
void room_note_change(RoomServer *room);

// The same, and nobody at that table is ready any more.
void room_revise(RoomServer *room, RoomTable *table);

// For the log of the program around it.
void room_report(const RoomServer *room, const char *format, ...) PRINTF_LIKE(2, 3);

// server_members.c

// The member of a new connection, or NULL when there is no place for it.
Member *members_connect(RoomServer *room, Connection *connection, const PublicKey *key);
Member *members_find(RoomServer *room, const PublicKey *key);

// NULL when there is no place for it.
Member *members_add_bot(RoomServer *room, BotLevel level);

void member_set_stage(const RoomServer *room, Member *member, MemberStage stage);
void member_leave(RoomServer *room, Member *member, bool may_return);
void member_dismiss(RoomServer *room, Member *member, Dismissal why);
void member_drop(RoomServer *room, Member *member);

// server_attendance.c
void attendance_take_choices(RoomServer *room, Member *member, const Choices *choices);

// Admits, turns away and drops.
void attendance_update(RoomServer *room);

// server_outage.c

// After the datagrams, and before anyone is judged by its silence.
void outage_update(RoomServer *room);

// server_admission.c

int32_t admission_players(const RoomServer *room); // people and bots
bool admission_has_space(const RoomServer *room);  // for one more of those
bool admission_is_onlooker(const RoomServer *room, const Member *member);

// For a member who is applying.
void admission_judge(RoomServer *room, Member *member);

// Makes it a player or an onlooker, as it has chosen. False while there is no space for that.
bool admission_follow_people(RoomServer *room, Member *member);

// server_names.c

// Names those of its people who have none, or who have chosen another than `before`. With NULL it
// names them all.
void names_give(const RoomServer *room, Member *member, const Choices *before);

// Whoever else chose the name that this one has, or NULL.
Member *names_find_namesake(RoomServer *room, const Member *member);

// server_chairs.c

SeatSet chairs_of(const Member *member);
int32_t chairs_empty(const RoomTable *table);
int32_t chairs_first_empty(const RoomTable *table); // or NONE

// No match or pairing has it.
bool chairs_can_change(const RoomTable *table);
bool chairs_are_unused(const RoomTable *table);
RoomTable *chairs_find_unused(RoomServer *room); // or NULL

// Takes one person of a member, or with NULL a bot that makes up a team, to an empty seat. A member
// leaves any other table, the queue and its challenge.
void chairs_seat(RoomServer *room, RoomTable *table, int32_t seat, Member *member, int32_t person);

// The same for all its people, as far as there are seats.
void chairs_seat_member(RoomServer *room, RoomTable *table, int32_t seat, Member *member);

void chairs_vacate(RoomServer *room, Member *member);

// From its seat, the queue and its challenge. The second then puts it at the back of the queue.
void chairs_withdraw(RoomServer *room, Member *member);
void chairs_enqueue(RoomServer *room, Member *member);

void chairs_clear(RoomServer *room, RoomTable *table);
void chairs_swap(RoomServer *room, RoomTable *table, int32_t seat, int32_t other);

// Frees the seats of those who have long been silent, or one among bots, which start no match.
void chairs_give_way(RoomServer *room, RoomTable *table);
void chairs_lift_bans(RoomServer *room, RoomTable *table);

// Follows a change of mode, and of who is at each machine.
void chairs_update(RoomServer *room);

// server_queue.c

int32_t queue_place(const RoomServer *room, const Member *member); // or NONE

// While the room is used as one table, a newcomer need not ask for its seat.
void queue_welcome(RoomServer *room, Member *member);

// That side goes to the back of the queue, if anyone is waiting.
void queue_take_turns(RoomServer *room, RoomTable *table, Side loser);
void queue_update(RoomServer *room);

// server_settings.c

void settings_choose_match(RoomServer *room, int32_t mode, int32_t arena, Ticks delay);
void settings_choose_password(RoomServer *room, const PasswordKey *password);
void settings_revise_all(RoomServer *room);

// What the pings of a table's players allow, or with NULL those of the room's. 0 if none is known.
Ticks settings_ping_delay(const RoomServer *room, const RoomTable *table);
void settings_follow_pings(const RoomServer *room, RoomTable *table);

// server_pack.c

// Copies it, and notes it in the settings.
bool room_pack_take(RoomServer *room, PackBytes bytes, Error *error);
PackBytes room_pack_bytes(const RoomServer *room);

// By the room's rules and with its looks.
Match *room_pack_create_match(const RoomServer *room, const LogHeader *header, Error *error);

void room_pack_hear(const RoomServer *room, Member *member, ByteReader *message);

// The next few pieces, for a member whose line is clear.
void room_pack_send(RoomServer *room, Member *member);

// server_requests.c

void requests_take(RoomServer *room, Member *member, const RoomRequest *request);

// server_deal.c

// A person's own deck by the room's rules, or an empty one if it must be dealt one.
Deck deal_deck_of(const RoomServer *room, const Chair *chair);
Deck deal_bans(const RoomServer *room, const RoomTable *table);
void deal_when_ready(RoomServer *room);

// server_matches.c

// Before a deal. False if it has to wait.
bool matches_make_space(RoomServer *room);

// Takes a match that has just been dealt.
void matches_open(RoomServer *room, RoomTable *table, TableServer *server);

// Does nothing once its match has started.
void matches_call_off(RoomServer *room, RoomTable *table);

// Runs the matches, scores them and lets them go.
void matches_update(RoomServer *room);

void member_sit_in(Member *member, RoomMatch *match, SeatSet seats);
void member_stand_up(Member *member);

// server_watch.c

int32_t watch_table_of(const RoomServer *room, const Member *member); // or NONE
void watch_update(RoomServer *room);

// server_draw.c

// In the order of the draw. Returns how many.
int32_t draw_entrants(const RoomServer *room, uint64_t seed, Entrant entrants[MAX_ENTRANTS]);

// `mate` may be NULL.
Entrant draw_entrant_of(const RoomServer *room, const Member *member, const Member *mate);

// server_tournament.c

// False when there are too few players.
bool room_tournament_start(RoomServer *room);
void room_tournament_stop(RoomServer *room);
void room_tournament_score(RoomServer *room, RoomTable *table, const MatchScore *score);
void room_tournament_update(RoomServer *room);

// server_chat.c

void chat_hear(RoomServer *room, Member *member, ByteReader *message);
void chat_note(RoomServer *room, const char *format, ...) PRINTF_LIKE(2, 3);
void chat_send(const RoomServer *room, Member *member);

// Tells one member why the room will not do as asked. Always false.
bool chat_refuse(const Member *member, const char *format, ...) PRINTF_LIKE(2, 3);

// server_describe.c

RoomState describe_state(const RoomServer *room, const RoomTable *table);
RoomMember describe_member(const RoomServer *room, const Member *member);
TableSummary describe_table(const RoomServer *room, const RoomTable *table);
Whereabouts describe_whereabouts(const RoomServer *room, const Member *member);

// server_news.c

void news_update(RoomServer *room);
void news_send(RoomServer *room, Member *member);
bool news_has_tournament(const RoomServer *room, const Member *member); // all of it so far
void news_free(RoomServer *room);

// server_journal.c

void room_journal_open_match(RoomServer *room, RoomMatch *match);
void room_journal_update(RoomServer *room);
void room_journal_end(RoomServer *room);

#endif
