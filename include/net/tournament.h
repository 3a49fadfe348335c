// A tournament is a pure function of its events: whoever applies the same ones has the same
// pairings and standings. A room decides the events, and its journal and its members get their
// bytes. docs/parties.md has the rules in a player's words.
#ifndef NET_TOURNAMENT_H
#define NET_TOURNAMENT_H

#include "base/bytes.h"
#include "replay/header.h"

enum {
    MAX_ENTRANTS = 32,
    MAX_PAIRINGS = MAX_ENTRANTS * (MAX_ENTRANTS - 1) / 2,
    ENTRANT_MEMBERS = 2,
    ENTRANT_NAME_SIZE = 2 * PLAYER_NAME_SIZE + 8, // "Ada and Bo"
    MAX_MEMBERS = 104, // that a room has numbers for, with those that it remembers
    MAX_BEST_OF = 5,
    SPARE_MATCHES = 2, // beyond a knockout's best of N, to part two who stay level
    MAX_RETURNS = 16,  // of one entrant, which bounds the events
    MAX_TOURNAMENT_BYTES = 64 * 1024,
};

// Packets and journals hold these numbers.
typedef enum {
    FORMAT_FREE_PLAY, // no tournament
    FORMAT_WINNER_STAYS,
    FORMAT_ROUND_ROBIN,
    FORMAT_KNOCKOUT,
} Format;

const char *format_id(Format format);   // "round_robin"
const char *format_name(Format format); // "Round robin"

// The matches between the same two sides. Starts as {0}.
typedef struct {
    int32_t wins[SIDE_COUNT];
    int32_t draws;
    int32_t crowns[SIDE_COUNT];
} Scoreline;

typedef struct {
    int32_t winner; // a side, or NONE for a draw
    int32_t crowns[SIDE_COUNT];
} MatchScore;

void scoreline_add(Scoreline *scoreline, const MatchScore *score);
int32_t scoreline_played(const Scoreline *scoreline);
int32_t scoreline_leader(const Scoreline *scoreline); // a side, or NONE

// All have been played, or those that are left cannot change who leads.
bool scoreline_is_over(const Scoreline *scoreline, int32_t best_of);

// A player, or a team.
typedef struct {
    char name[ENTRANT_NAME_SIZE];
    int32_t members[ENTRANT_MEMBERS]; // the room's numbers for them; the second may be NONE
    bool is_bot;                      // with no person in it
    bool withdrawn;
    int32_t returns;
} Entrant;

typedef enum {
    PAIRING_WAITING,
    PAIRING_CALLED, // to a table
    PAIRING_DONE,
} PairingStage;

typedef enum {
    SETTLED_BY_PLAY,
    SETTLED_BY_CROWNS, // a knockout that stayed level
    SETTLED_BY_LOT,    // in crowns too
    SETTLED_BY_BYE,
    SETTLED_BY_WALKOVER,
} SettledBy;

typedef struct {
    int32_t round;
    int32_t entrants[SIDE_COUNT]; // blue and red; NONE for a bye, or until it is known
    PairingStage stage;
    Scoreline scoreline;
    int32_t winner; // an entrant; NONE until it is done, and for a draw or two absentees
    SettledBy settled_by;
} Pairing;

typedef enum {
    TOURNAMENT_NONE,
    TOURNAMENT_ENTERING,
    TOURNAMENT_RUNNING,
    TOURNAMENT_OVER,
} TournamentStage;

// Starts as {0}. Entrants are in the order of the draw. A knockout's pairings go round by round
// from the top, and the winners of each two meet in the next round.
typedef struct {
    TournamentStage stage;
    int32_t number; // rises with each of a room's tournaments
    int64_t date;   // of its start, in seconds since 1970
    Format format;
    int32_t best_of;
    bool cut_short; // by the host

    int32_t entrant_count;
    Entrant entrants[MAX_ENTRANTS];
    int32_t line[MAX_ENTRANTS]; // of winner stays: who has the table, and then who is next
    int32_t round_count;
    int32_t pairing_count;
    Pairing pairings[MAX_PAIRINGS];
} Tournament;

// Packets and journals hold these numbers.
typedef enum {
    TOURNAMENT_OPENS,     // number, date, format, best_of
    TOURNAMENT_ENTERS,    // entrant
    TOURNAMENT_STARTS,    //
    TOURNAMENT_CALLS,     // index of a pairing
    TOURNAMENT_SCORES,    // index of a pairing, score
    TOURNAMENT_WALKS,     // index of a pairing, which is won without play
    TOURNAMENT_WITHDRAWS, // index of an entrant
    TOURNAMENT_READMITS,  // index of an entrant
    TOURNAMENT_STOPS,     //
} TournamentEventKind;

typedef struct {
    TournamentEventKind kind;
    int32_t index;
    int32_t number;
    int64_t date;
    Format format;
    int32_t best_of;
    Entrant entrant;
    MatchScore score;
} TournamentEvent;

// False, with nothing changed, for an event that cannot happen now.
bool tournament_apply(Tournament *tournament, const TournamentEvent *event);

void tournament_event_write(ByteWriter *writer, const TournamentEvent *event);

// Applies all the events that are left in `bytes`. False at one that is damaged or cannot happen.
bool tournament_replay(Tournament *tournament, ByteReader *bytes);

typedef uint32_t EntrantSet;

static inline EntrantSet entrant_bit(int32_t entrant) {
    return (EntrantSet)1 << (uint32_t)entrant;
}

// The first pairing that can be called, without anyone who is `busy` elsewhere, or NONE.
int32_t tournament_next_call(const Tournament *tournament, EntrantSet busy);

// The first pairing that is no longer worth keeping for whoever has withdrawn, or NONE.
int32_t tournament_next_walkover(const Tournament *tournament);

// Whether there is a place for a late arrival.
bool tournament_has_room(const Tournament *tournament);

int32_t tournament_entrant_of(const Tournament *tournament, int32_t member); // or NONE

// The pairing that it is called to, or else the first that it waits for, or NONE.
int32_t tournament_pairing_of(const Tournament *tournament, int32_t entrant);

// It has not withdrawn, and has more to play.
bool tournament_is_still_in(const Tournament *tournament, int32_t entrant);

// Of a knockout: the pairing whose winner takes that side, or NONE in the first round.
int32_t knockout_feeder(const Tournament *tournament, int32_t pairing, Side side);

// How many pairings winner stays lasts for.
int32_t winner_stays_length(const Tournament *tournament);

// Pairings are counted, not matches, and a bye is none.
typedef struct {
    int32_t entrant;
    int32_t wins, losses, draws;
    int32_t points;     // 2 for a win and 1 for a draw
    int32_t reach;      // of a knockout: the rounds that it has come through
    int32_t among_ties; // its points against those who have as many
    int32_t match_lead, crown_lead;
} Standing;

// One for each entrant, the winner first.
void tournament_standings(const Tournament *tournament, Standing standings[MAX_ENTRANTS]);

// NONE until it is over, and if it was stopped before anything was won.
int32_t tournament_champion(const Tournament *tournament);

#endif
