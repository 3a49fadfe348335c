// Snapshots along one log, so that reaching any tick means running at most a few seconds.
#ifndef REPLAY_KEYFRAMES_H
#define REPLAY_KEYFRAMES_H

#include "replay/reader.h"

enum {
    KEYFRAME_EVERY = 4 * TICKS_PER_SECOND,
    MAX_KEYFRAMES = MAX_MATCH_TICKS / KEYFRAME_EVERY,
    MAX_KEYFRAME_BYTES = 16 * 1024 * 1024, // in all; past it, later seeks are only slower
};

typedef struct {
    uint8_t *snapshot;
    size_t size;
    size_t offset; // of the log's next record
} Keyframe;

// Starts as {0}. Item n is the state after (n + 1) * KEYFRAME_EVERY steps.
typedef struct {
    int32_t count;
    size_t total_size;
    Keyframe items[MAX_KEYFRAMES];
} Keyframes;

// A log whose ticks have been checked, with what its header holds.
typedef struct {
    const Rules *rules;
    const SimSetup *setup;
    const uint8_t *bytes;
    size_t size;
    size_t header_size;
} CheckedLog;

// Keeps the state if it is the next keyframe.
void keyframes_note(Keyframes *keyframes, const SimState *state, const LogReader *reader);

// The tick of the last keyframe that is not after `tick`, or 0; and the way to it.
Ticks keyframes_before(const Keyframes *keyframes, Ticks tick);
void keyframes_restore(const Keyframes *keyframes, const CheckedLog *log, Ticks tick,
                       SimState *state, LogReader *reader);

// Frees those after `tick`: all of them for 0.
void keyframes_cut(Keyframes *keyframes, Ticks tick);

#endif
