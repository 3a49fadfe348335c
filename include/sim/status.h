// What an effect leaves on a unit for a while. state.h has the calls that read them.
#ifndef SIM_STATUS_H
#define SIM_STATUS_H

#include "sim/geometry.h"

typedef enum {
    STATUS_STUNNED,
    STATUS_FROZEN,
    STATUS_CLOAKED,  // cannot be targeted; areas still hit it
    STATUS_TAUNTED,  // its strength is the id of the enemy to attack
    STATUS_FRENZIED, // attacks faster, by a percentage
    // These stack: the strongest applies, and each ends on its own time.
    STATUS_SLOWED,   // by a percentage
    STATUS_HASTED,   // by a percentage
    STATUS_SHIELDED, // its strength is the shield's health
} StatusKind;

enum {
    STATUS_KIND_COUNT = STATUS_SHIELDED + 1,
    FIRST_STACKED = STATUS_SLOWED,
    MAX_STACKED = 4, // of one kind and different strengths
    STATUS_SLOTS = FIRST_STACKED + (STATUS_KIND_COUNT - FIRST_STACKED) * MAX_STACKED,
};

typedef struct {
    int32_t strength;
    Ticks until; // in force while the state's tick is below this
} Status;

// Where a kind starts in Unit.statuses. A macro, for the table of the state's fields.
#define STATUS_SLOT(kind)                                                                          \
    ((int32_t)(kind) < FIRST_STACKED                                                               \
         ? (int32_t)(kind)                                                                         \
         : FIRST_STACKED + ((int32_t)(kind)-FIRST_STACKED) * MAX_STACKED)

// "stunned", "frozen" and so on.
const char *status_name(StatusKind kind);

#endif
