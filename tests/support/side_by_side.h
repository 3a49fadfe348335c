// For tests that mostly sleep.
#ifndef TESTS_SUPPORT_SIDE_BY_SIDE_H
#define TESTS_SUPPORT_SIDE_BY_SIDE_H

#include "support/testing.h"

// In place of cmocka_run_group_tests: runs them all at once, each in a process of its own.
int run_side_by_side(const struct CMUnitTest *tests, int32_t count);

#endif
