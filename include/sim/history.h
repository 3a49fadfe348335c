// What has happened in a match, as anyone who watched the field could have noted it: no hand, deck
// or elixir is read. It only grows as ticks are played, so the history of an earlier tick is a
// prefix, and a replay needs just one. The step itself needs none of it.
#ifndef SIM_HISTORY_H
#define SIM_HISTORY_H

#include "sim/event.h"

enum {
    MAX_HISTORY_ENTRIES = 8192, // further ones are lost; cheats may take only the first half
    MAX_HISTORY_SECONDS = MAX_MATCH_TICKS / TICKS_PER_SECOND,
};

typedef enum {
    HISTORY_PLAYED,      // subject: the card; amount: cost paid
    HISTORY_ECHOED,      // subject: the card repeated
    HISTORY_ABILITY,     // subject: the champion's card; amount: cost paid
    HISTORY_SPELL_HIT,   // subject: the card; amount: how many its first blast hurt
    HISTORY_DIED,        // subject: a card that is one unit
    HISTORY_TOWER_FELL,  // subject: its kind
    HISTORY_KING_WOKE,   // subject: its kind
    HISTORY_ELIXIR_RATE, // subject: the elixir phase
    HISTORY_OVERTIME,
} HistoryKind;

typedef struct {
    HistoryKind kind;
    Side side;    // whose card or tower
    int32_t seat; // that played, echoed or used an ability; otherwise 0
    int32_t subject, amount;
    Ticks tick, clock; // of the first state that shows it
    Ticks left;        // on the clock then
} HistoryEntry;

// A cell that a seat pointed out to its team-mate, who alone may be shown it.
typedef struct {
    Ticks tick; // of the first state that shows it; 0 for none
    Vec at;     // world
} SeatMark;

// Starts as {0}. About 280 KB, of which only the part in use is touched.
typedef struct {
    int32_t count;
    HistoryEntry entries[MAX_HISTORY_ENTRIES];
    int32_t towers[MAX_HISTORY_SECONDS][SIDE_COUNT]; // their health at the end of each second
    SeatMark marks[MAX_SEATS];                       // only each seat's latest
} History;

void history_add_tick(History *history, const Rules *rules, const SimState *after,
                      const EventList *events);

// How many of the entries had happened by this tick.
int32_t history_count_at(const History *history, Ticks tick);

// Forgets what came after this tick.
void history_cut(History *history, Ticks tick);

// Whole points of elixir, on cards and abilities, by this tick.
int32_t history_spent(const History *history, Side side, Ticks tick);

// Of all of a side's towers together, at a second of the battle. From `now` on it is the present.
int32_t history_tower_health(const History *history, const Rules *rules, const SimState *now,
                             Side side, int32_t second);

#endif
