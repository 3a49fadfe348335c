// What a fuzz target defines. libFuzzer calls it, and so does corpus_test.c in the plain tests.
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/utf8.h"

#define REQUIRE(promise) ((promise) ? (void)0 : abort())

// A message for a person: not empty, and safe on a terminal.
static inline void require_clean_line(const char *text) {
    REQUIRE(*text != '\0');
    while (*text != '\0') {
        REQUIRE(utf8_is_printable(utf8_next(&text)));
    }
}

// Returns 0, and aborts if the input breaks a promise.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
