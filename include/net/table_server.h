// A room's side of one match. It stores each seat's stream, journals it and forwards it. It also
// runs the match, to check hashes, play the room's bots and know the result, so its log is the
// room's truth. It alone decides that a seat has been abandoned.
#ifndef NET_TABLE_SERVER_H
#define NET_TABLE_SERVER_H

#include "match/match.h"
#include "net/connection.h"
#include "net/journal.h"
#include "net/table.h"

typedef struct {
    int32_t number;   // rises with each of a room's tables
    Ticks tick_limit; // 0 for none
    int32_t wait_ms;  // for an absent player
    int32_t countdown_ms;
    BotLevel stand_in;
} TableSettings;

typedef struct TableServer TableServer;

// Takes the match, also when it fails. The header's bots play here, and members have the other
// seats.
TableServer *table_server_create(Match *match, const TableSettings *settings, const NetTime *time,
                                 Error *error);

// From the table's records in a room's journal, which was last written `age_ms` ago.
TableServer *table_server_restore(ByteReader records, int32_t incarnation, int32_t age_ms,
                                  const NetTime *time, Error *error);
void table_server_destroy(TableServer *table); // may be NULL

// Adds all that a restore needs to the journal, and from then on what changes. NULL ends that.
void table_server_keep_journal(TableServer *table, Journal *journal);

// One member at a table. The room keeps it with the member, and hands it in.
typedef struct Participant Participant;

// `visit` counts the tables that this member has been at. NULL when memory runs out.
Participant *participant_create(TableServer *table, SeatSet seats, int32_t visit);
void participant_destroy(Participant *participant); // may be NULL
SeatSet participant_seats(const Participant *participant);

// It has reached the ending, or wants no more of this match.
bool participant_is_done(const Participant *participant);

// The member has a new connection.
void participant_reconnect(Participant *participant, const NetTime *time);

// The member has closed its game, and may rejoin.
void participant_step_away(Participant *participant);

// Its seats vote to surrender, and go to bots. With `forfeit` its side loses whatever a team-mate
// wants, as when the host goes.
void participant_resign(Participant *participant, bool forfeit);
bool participant_has_resigned(const Participant *participant);

// `message` is past its kind.
void participant_take_message(Participant *participant, uint8_t kind, ByteReader *message,
                              const NetTime *time);
void participant_take_payload(Participant *participant, ByteReader *payload, const NetTime *time);

// Each update: the participants' messages and payloads, this, and then each participant's flush.
// `has_time` may be NULL.
void table_server_update(TableServer *table, WorkCheck *has_time, void *context,
                         const NetTime *time);
void participant_flush(Participant *participant, Connection *connection, const NetTime *time);

// Until each player is next heard, its absence is no forfeit, and leaves no result.
void table_server_excuse(TableServer *table);

// Lowers the tick limit, though not below the ticks that have run.
void table_server_limit(TableServer *table, Ticks tick_limit);

// A seat that has given more commands than this forfeits, since each takes memory. Returns that
// seat, or NONE.
int32_t table_server_limit_commands(TableServer *table, int32_t most);

const TableSettings *table_server_settings(const TableServer *table);
const Match *table_server_match(const TableServer *table);
bool table_server_has_started(const TableServer *table); // every player has had the match
bool table_server_is_held(const TableServer *table);     // for someone who is absent
TableOutcome table_server_outcome(const TableServer *table);

// Whether a room that is about to close should stay for this participant, who lacks the ending.
bool participant_is_awaited(const Participant *participant, const NetTime *time);

#endif
