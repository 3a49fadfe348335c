#include "hashes.h"

#include "sim/snapshot.h"

void hashes_note(RecentHashes *recent, const SimState *state) {
    recent->first = state->tick == recent->end ? recent->first : state->tick;
    recent->end = state->tick + 1;
    recent->first = max_i32(recent->first, recent->end - HASHES_KEPT);
    recent->hashes[state->tick % HASHES_KEPT] = (uint32_t)sim_hash(state);
}

uint32_t hashes_latest(const RecentHashes *recent) {
    return recent->hashes[(recent->end - 1) % HASHES_KEPT];
}

bool hashes_differ(const RecentHashes *recent, Ticks tick, uint32_t hash) {
    return tick >= recent->first && tick < recent->end &&
           recent->hashes[tick % HASHES_KEPT] != hash;
}

void hashes_write(ByteWriter *writer, const RecentHashes *recent) {
    write_count(writer, recent->first);
    write_count(writer, recent->end - recent->first);
    for (Ticks tick = recent->first; tick < recent->end; tick++) {
        write_u32(writer, recent->hashes[tick % HASHES_KEPT]);
    }
}

Ticks hashes_read_difference(ByteReader *reader, const RecentHashes *recent) {
    const Ticks first = read_tick(reader);
    const int32_t count = read_below(reader, HASHES_KEPT + 1);
    for (Ticks tick = first; tick < first + count; tick++) {
        const uint32_t hash = read_u32(reader);
        if (!reader->failed && hashes_differ(recent, tick, hash)) {
            return tick;
        }
    }
    return NONE;
}
