// The simulation. Pure: the same rules, set-up and commands give the same match on every machine,
// and swapping the players and reflecting their commands gives its exact reflection.
#ifndef SIM_SIM_H
#define SIM_SIM_H

#include "sim/command.h"
#include "sim/event.h"
#include "sim/state.h"

// Peers must agree on this. It rises when the engine learns a behaviour that a rule key can ask
// for.
enum {
    SIM_ENGINE_VERSION = 2
};

typedef struct {
    int32_t deck[MAX_DECK];  // different cards of the mode; for a draft, the pairs on offer
    int32_t order[MAX_DECK]; // the deck indices as dealt
} SeatSetup;

// Everything that was decided or drawn before tick 0.
typedef struct {
    int32_t mode;
    int32_t arena;
    int32_t seat_count; // 2 or 4
    bool cheats;
    bool drafting; // start with the picks; only in a draft mode, where false takes the decks as
                   // given
    SeatSetup seats[MAX_SEATS];
} SimSetup;

// For a set-up from a file or a peer. Returns a reason, or NULL if sim_start may have it.
const char *sim_setup_fault(const Rules *rules, const SimSetup *setup);

void sim_start(const Rules *rules, const SimSetup *setup, SimState *state);

// Runs one tick. Illegal commands are refused with an event and change nothing. `commands` and
// `events` may be NULL. Once the match is over it does nothing.
void sim_step(const Rules *rules, SimState *state, const CommandList *commands, EventList *events);

// What the next step would say to this command.
Refusal sim_check(const Rules *rules, const SimState *state, const Command *command);

// The same, if it came after `queued` in that step. Overwrites `scratch`.
Refusal sim_check_queued(const Rules *rules, const SimState *state, const CommandList *queued,
                         const Command *command, SimState *scratch);

// The card that comes down when the seat plays this one: itself, or for an echo the last that the
// seat played other than a champion or an echo. NONE before there is one. The three calls below
// that take a card want this one.
int32_t sim_card_played(const Rules *rules, const Seat *seat, int32_t card);

// Remembers a card that has come down, if an echo could repeat it.
void sim_note_played(const Rules *rules, Seat *seat, int32_t card);

// What playing it costs the seat now, in whole points.
int32_t sim_card_cost(const Rules *rules, const Seat *seat, int32_t card);

// The part of a play's check which is about the cell alone, whatever the hand and the elixir.
// `anywhere` asks as the put cheat does.
Refusal sim_check_cell(const Rules *rules, const SimState *state, Side side, int32_t card,
                       Cell cell, bool anywhere);

// The world cells on which `side` may now place this card's members, buildings aside.
void sim_territory(const Rules *rules, const SimState *state, Side side, int32_t card,
                   CellGrid *territory);

// The world cells that each member would cover, legal or not, and after any search for free space
// when legal. A spell covers its one cell. Returns how many there are.
int32_t sim_card_cells(const Rules *rules, const SimState *state, Side side, int32_t card,
                       Cell cell, CellRect members[MAX_FORMATION]);

enum {
    MAX_ROUTE = MAX_ARENA_WIDTH * MAX_ARENA_HEIGHT
};

// For a debug overlay: the world positions along a ground troop's shortest path to its target.
int32_t sim_unit_route(const Rules *rules, const SimState *state, Side side, const Unit *unit,
                       Vec points[MAX_ROUTE]);

// As `*copy = *state`, at the cost of what is alive.
void sim_copy(SimState *copy, const SimState *state);

#endif
