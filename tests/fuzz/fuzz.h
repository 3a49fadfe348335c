// What a fuzz target defines. libFuzzer calls it, and so does corpus_test.c in the plain tests.
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>

// Returns 0, and aborts if the input breaks a promise.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
