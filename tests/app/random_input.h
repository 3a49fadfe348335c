// Seeded input events of every kind, with the pointer often on a widget.
#ifndef TESTS_APP_RANDOM_INPUT_H
#define TESTS_APP_RANDOM_INPUT_H

#include "app/app.h"

enum {
    MAX_TARGETS = 64
};

// Starts as {0}.
typedef struct {
    int32_t target_count;
    Point targets[MAX_TARGETS]; // where text was drawn, and so where widgets are likely
    Point pointer;
} RandomInput;

// Takes new targets from a canvas that is not empty.
void random_input_aim(RandomInput *input, Rng *rng, const Canvas *canvas);

// Its text may be typed as an address, so link the test with memory_udp.c if it can reach Join.
InputEvent random_input_next(RandomInput *input, Rng *rng);

#endif
