// The state as a hash, as bytes and as named numbers, all from one table of its fields.
//
// A field is left out while it is zero, so a field added later changes no stored hash until it is
// used. Derived members are never included.
#ifndef SIM_SNAPSHOT_H
#define SIM_SNAPSHOT_H

#include "base/bytes.h"
#include "sim/state.h"

enum {
    SIM_HASH_VERSION = 1,
    MAX_SNAPSHOT_BYTES = 448 * 1024, // an ordinary one takes 1 to 2 KB
};

// Costs about as much as three steps.
uint64_t sim_hash(const SimState *state);

void sim_write(ByteWriter *writer, const SimState *state);

// Returns false for bytes that are cut or do not fit these rules, leaving `state` unusable.
bool sim_read(ByteReader *reader, const Rules *rules, SimState *state);

typedef struct {
    const char *group; // "match", "seat", "side", "unit" or "shot"
    int32_t owner;     // the seat or the Side
    EntityId id;       // of a unit or a shot
    const char *name;  // as in state.h: "position.x"
    int32_t value;
} StateField;

// Visits every hashed field, zero or not, in a fixed order. For comparing two states.
void sim_visit(const SimState *state, void (*visit)(const StateField *field, void *context),
               void *context);

#endif
