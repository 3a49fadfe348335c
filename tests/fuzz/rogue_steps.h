// Plays an input against a live host, its members and a search. A fuzzer cannot guess a tag or a
// checksum, so most steps act as a machine that has gone bad, and seal what they send.
//
// The first byte is a Moment. Each step is then: how, route, kind, and an overlay (overlay.h).
#ifndef TESTS_FUZZ_ROGUE_STEPS_H
#define TESTS_FUZZ_ROGUE_STEPS_H

#include "base/bytes.h"

typedef struct {
    int32_t steps;
    int32_t frames;      // that the steps let pass, in all
    int32_t last_frames; // after them
    bool mishaps;        // programs also restart, sleep, arrive and lose their cable
} StepLimits;

void rogue_steps_run(ByteReader input, StepLimits limits);

#endif
