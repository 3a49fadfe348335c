#ifndef TESTS_FUZZ_CHECKPOINTS_H
#define TESTS_FUZZ_CHECKPOINTS_H

#include "fuzz/worlds.h"

// Builds every world, before libFuzzer sets its signal handlers.
void checkpoints_prepare(const Worlds *worlds);

#endif
