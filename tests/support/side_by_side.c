#define _XOPEN_SOURCE 700

#include "support/side_by_side.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/child.h"

enum {
    MOST_TESTS = 32,
    LIMIT_SECONDS = 600,
};

static int run_one(void *test) {
    const struct CMUnitTest one[] = {*(const struct CMUnitTest *)test};
    // Its report is to read as that of a program with this one test.
    unsetenv("CMOCKA_TEST_ABORT");
    dup2(STDOUT_FILENO, STDERR_FILENO);
    // Not by returning, which would pass over the sanitizers' search for leaks.
    exit(cmocka_run_group_tests(one, NULL, NULL));
}

int run_side_by_side(const struct CMUnitTest *tests, int32_t count) {
    static Child children[MOST_TESTS];
    assert_in_range(count, 1, MOST_TESTS);
    for (int32_t i = 0; i < count; i++) {
        struct CMUnitTest test = tests[i];
        children[i] = child_fork(run_one, &test);
    }
    int failures = 0;
    for (int32_t i = 0; i < count; i++) {
        failures += child_wait(&children[i], LIMIT_SECONDS) != 0 ? 1 : 0;
        (void)fputs(children[i].out, stdout);
        child_free(&children[i]);
    }
    return failures;
}
