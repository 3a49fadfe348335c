// Makes libsodium's random numbers the same in each run, so that a test or a fuzzer's input can be
// replayed.
#ifndef TESTS_NET_FIXED_RANDOM_H
#define TESTS_NET_FIXED_RANDOM_H

// Starts them from the beginning.
void fixed_random_start(void);

// Other numbers than those from the start, and the same ones each time.
void fixed_random_go_on(void);

#endif
