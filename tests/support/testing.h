// cmocka, with the headers that it needs first, and what it lacks.
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Starts a test that needs no fixture.
#define TEST(name) static void name(void **fixture __attribute__((unused)))

// Fails, showing both, unless `part` is somewhere in `text`.
void assert_contains(const char *text, const char *part);

#endif
