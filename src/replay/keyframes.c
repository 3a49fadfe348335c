#include "replay/keyframes.h"

#include <stdlib.h>

#include "sim/snapshot.h"

void keyframes_note(Keyframes *keyframes, const SimState *state, const LogReader *reader) {
    if (state->tick != (keyframes->count + 1) * KEYFRAME_EVERY || reader->ended ||
        keyframes->count == MAX_KEYFRAMES || keyframes->total_size > MAX_KEYFRAME_BYTES) {
        return;
    }
    uint8_t *roomy = malloc(MAX_SNAPSHOT_BYTES);
    if (roomy == NULL) {
        return;
    }
    ByteWriter writer = writer_over(roomy, MAX_SNAPSHOT_BYTES);
    sim_write(&writer, state);
    uint8_t *snapshot = writer.failed ? NULL : realloc(roomy, writer.size);
    if (snapshot == NULL) {
        free(roomy);
        return;
    }
    keyframes->items[keyframes->count++] = (Keyframe){snapshot, writer.size, reader->offset};
    keyframes->total_size += writer.size;
}

Ticks keyframes_before(const Keyframes *keyframes, Ticks tick) {
    return min_i32(tick / KEYFRAME_EVERY, keyframes->count) * KEYFRAME_EVERY;
}

void keyframes_restore(const Keyframes *keyframes, const CheckedLog *log, Ticks tick,
                       SimState *state, LogReader *reader) {
    const int32_t usable = keyframes_before(keyframes, tick) / KEYFRAME_EVERY;
    if (usable > 0) {
        const Keyframe *keyframe = &keyframes->items[usable - 1];
        ByteReader snapshot = reader_over(keyframe->snapshot, keyframe->size);
        if (sim_read(&snapshot, log->rules, state)) {
            *reader = (LogReader){.offset = keyframe->offset, .tick = state->tick};
            return;
        }
    }
    sim_start(log->rules, log->setup, state);
    *reader = log_reader_start(log->header_size);
}

void keyframes_cut(Keyframes *keyframes, Ticks tick) {
    while (keyframes->count > tick / KEYFRAME_EVERY) {
        Keyframe *last = &keyframes->items[--keyframes->count];
        keyframes->total_size -= last->size;
        free(last->snapshot);
    }
}
