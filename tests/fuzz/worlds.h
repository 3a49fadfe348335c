// Prepared states for targets that feed a running game, which takes far longer to start than to
// feed. Under libFuzzer each is built once, and its memory is put back after every input
// (libfuzzer/checkpoints.c). The plain tests build it anew each time (corpus_test.c).
#ifndef TESTS_FUZZ_WORLDS_H
#define TESTS_FUZZ_WORLDS_H

#include <stdint.h>

// All that an input can change of a world must be in memory from malloc, calloc or realloc.
typedef struct {
    int32_t count;
    void *(*build)(int32_t index);
    void (*destroy)(void *world);
} Worlds;

// In the target's file. They are built before the first input, and so count as no input's coverage.
#define FUZZ_WORLDS(worlds) const Worlds *const fuzz_worlds = &(worlds);

// One at a time.
void *world_enter(const Worlds *worlds, int32_t index);
void world_leave(const Worlds *worlds, void *world);

#endif
