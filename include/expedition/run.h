// One run, as a pure state machine: the same data, seed, choices and battles' ends give the same
// run. All that is drawn comes from the seed and the place on the map, so nothing can be drawn
// again. A Run has no pointers, and names things by id, so it outlasts a change of data.
//
//     RUN_AT_MAP --run_go--> RUN_AT_BATTLE --run_end_battle--> RUN_AT_PRIZE, RUN_AT_MAP or the end
//                        \-> RUN_AT_CAMP, RUN_AT_TRADER
//     RUN_AT_PRIZE, RUN_AT_CAMP, RUN_AT_TRADER --run_take, run_leave--> RUN_AT_MAP
//
// Screens read a Run, and change it through expedition/logbook.h, which saves each step.
#ifndef EXPEDITION_RUN_H
#define EXPEDITION_RUN_H

#include "expedition/book.h"

enum {
    MAX_RUN_RELICS = 24,
    MAX_RUN_STOPS = MAX_ACTS * MAX_MAP_ROWS,
    REPLAY_FILE_SIZE = 64,
};

typedef enum {
    RUN_NONE, // there is no run
    RUN_AT_MAP,
    RUN_AT_BATTLE, // or a puzzle; it is under way once `replay` is set
    RUN_AT_PRIZE,
    RUN_AT_CAMP,
    RUN_AT_TRADER,
    RUN_WON,
    RUN_LOST,
} RunPhase;

typedef struct {
    OfferedKind kind;
    char id[ID_SIZE]; // of the new card, the card to upgrade or the relic
    bool upgraded;    // the new card comes so
    Percent amount;   // of a tower's full health
    int32_t price;    // in gold
    bool taken;
} RunOffer;

typedef struct {
    char card[ID_SIZE];
    bool upgraded; // which goes when the card does
} HeldCard;

typedef enum {
    OUTCOME_OPEN,   // under way, or a stop without a battle
    OUTCOME_WON,    // or solved
    OUTCOME_MISSED, // a puzzle was not solved
    OUTCOME_FALLEN, // the battle was not won
    OUTCOME_YIELDED,
} Outcome;

typedef struct {
    StopKind kind;
    int32_t act, row, lane;
    char id[ID_SIZE];
    Outcome outcome;
} StopVisit;

static inline bool visit_went_wrong(const StopVisit *visit) {
    return visit->outcome != OUTCOME_OPEN && visit->outcome != OUTCOME_WON;
}

// What the last battle or puzzle came to.
typedef struct {
    Outcome outcome;
    int32_t gold;               // gained
    int32_t damage[RUN_TOWERS]; // taken
} Aftermath;

static inline int32_t aftermath_damage(const Aftermath *last) {
    return last->damage[RUN_LEFT_TOWER] + last->damage[RUN_RIGHT_TOWER] + last->damage[RUN_KING];
}

typedef struct {
    RunPhase phase;
    uint64_t seed;
    int32_t level; // from 0
    char start[ID_SIZE];
    int32_t day; // for today's run, its date in days since 1970; else 0

    int32_t act;       // from 0
    Map map;           // of that act
    int32_t row, lane; // of the present stop; `row` is NONE before an act's first

    int32_t card_count, relic_count;
    HeldCard cards[MAX_DECK];
    char relics[MAX_RUN_RELICS][ID_SIZE];
    int32_t towers[RUN_TOWERS]; // health; 0 has fallen
    int32_t gold;

    int32_t offer_count;
    RunOffer offers[MAX_OFFERS];
    int32_t picks; // offers that may still be taken, at a prize or a camp

    char replay[REPLAY_FILE_SIZE]; // the file of the battle under way, or empty
    Aftermath last;
    int32_t visit_count;
    StopVisit visits[MAX_RUN_STOPS]; // the way so far, with the present stop
    Ticks fought;                    // in all its battles and puzzles
} Run;

typedef struct {
    uint64_t seed;
    int32_t level; // from 0
    int32_t start; // an index
    int32_t day;
} RunRequest;

void run_begin(const Expedition *book, const RunRequest *request, Run *run);

// For a run from a file: what does not hold together, or NULL.
const char *run_fault(const Run *run);

// False if the run names something that this data lacks. Nothing below may then be called.
bool run_fits(const Expedition *book, const Run *run, Error *error);

static inline bool run_is_over(const Run *run) {
    return run->phase == RUN_WON || run->phase == RUN_LOST;
}

static inline bool run_is_live(const Run *run) {
    return run->phase != RUN_NONE && !run_is_over(run);
}

static inline bool run_is_choosing(const Run *run) {
    return run->phase == RUN_AT_PRIZE || run->phase == RUN_AT_CAMP || run->phase == RUN_AT_TRADER;
}

// NULL before an act's first.
const Stop *run_stop(const Run *run);

// Whether a path leads from the present stop to that lane of the next row.
bool run_can_go(const Run *run, int32_t lane);

// Whether any way leads on to that stop.
bool run_can_reach(const Run *run, int32_t row, int32_t lane);

// The visit to that stop of the present act, or NULL.
const StopVisit *run_visit(const Run *run, int32_t row, int32_t lane);

Deck run_deck(const Expedition *book, const Run *run);

// The player's side of the next battle, but for its wounds and its goal.
BattleSide run_side(const Expedition *book, const Run *run);
int32_t run_tower_limit(const Expedition *book, const Run *run, RunTower tower);

// What mending by so much would give back, in all.
int32_t run_mendable(const Expedition *book, const Run *run, Percent amount);

bool run_has_relic(const Run *run, const char *id);

// Gives one that is not held, to a run with room for it. Its towers keep their wounds.
void run_add_relic(const Expedition *book, Run *run, const char *id);

// Battles fought, without puzzles; `won` may be NULL.
int32_t run_count_battles(const Run *run, int32_t *won);

// Why the offer cannot be taken, in a few words, or NULL. `slot` is the held card that a new one
// would replace, and NONE asks whether any would do. Other offers ignore it.
const char *run_refusal(const Expedition *book, const Run *run, int32_t offer, int32_t slot);

// The steps. Each returns false, and changes nothing, if it is not allowed now.
bool run_go(const Expedition *book, Run *run, int32_t lane);
bool run_take(const Expedition *book, Run *run, int32_t offer, int32_t slot);
bool run_leave(const Expedition *book, Run *run); // without the rest of the offers
bool run_give_up(Run *run);

typedef struct {
    Outcome outcome;
    int32_t towers[RUN_TOWERS]; // a puzzle's are ignored
    Ticks length;
} BattleEnd;

bool run_end_battle(const Expedition *book, Run *run, const BattleEnd *end);

#endif
