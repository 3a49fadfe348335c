// The low halves of the last states' hashes, by which a desync is found and dated.
#ifndef NET_HASHES_H
#define NET_HASHES_H

#include "net/packet.h"
#include "sim/state.h"

enum {
    HASHES_KEPT = 256
};

// Starts as {0}.
typedef struct {
    Ticks first, end; // the ticks that are held
    uint32_t hashes[HASHES_KEPT];
} RecentHashes;

// A state that does not follow the last one starts afresh.
void hashes_note(RecentHashes *recent, const SimState *state);

uint32_t hashes_latest(const RecentHashes *recent);

// False too for a tick that is not held.
bool hashes_differ(const RecentHashes *recent, Ticks tick, uint32_t hash);

// The first tick, a count, and a u32 for each.
void hashes_write(ByteWriter *writer, const RecentHashes *recent);

// The first tick at which those differ from these, or NONE.
Ticks hashes_read_difference(ByteReader *reader, const RecentHashes *recent);

#endif
