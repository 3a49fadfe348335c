// The whole matches behind the table in docs/protocol.md.
#ifndef TESTS_NET_TRIALS_H
#define TESTS_NET_TRIALS_H

#include "base/error.h"
#include "sim/geometry.h"

typedef struct {
    bool passed; // it ran to its result, the same on every machine, and no play was lost
    Error fault;
    int64_t match_ms;
    int64_t stalled_ms; // of the machine that waited longest
    // Payload between the host and one guest, one way, the log's header and the catch-up after a
    // crash aside.
    int32_t mean_bytes_per_second;
    int32_t worst_bytes_per_second; // in any one second
    int32_t outages, rejoins, forfeits, stand_ins, abandoned;
    int64_t ticks;
    int64_t catch_up_ms; // the link's time and the processor's together
} Trial;

// 200 ms round trip, 40 ms jitter, 25% loss, 10% duplicates and 10% reordering.
Trial trial_poor_link(uint64_t seed);

// 1 s round trip, 50% loss, and outages of up to 60 s, the first of which is that long.
Trial trial_dreadful_link(uint64_t seed);

// Clocks 2% apart on a 100 ms round trip. Its stalls are those after the first 5 s.
Trial trial_drifting_clocks(uint64_t seed);

// On a LAN, the guest is killed two seconds before the end, and rejoins without its log.
Trial trial_late_crash(uint64_t seed);

// Any mode, link, clocks and frame rates, with kills, outages, sleep and new addresses.
Trial trial_random(uint64_t seed);

// Four players, each with a 100 ms round trip to the host and 10% loss.
Trial trial_four_players(uint64_t seed);

// Teams of people, pairs and bots with the same troubles, and absences long enough for a claim, a
// stand-in or a forfeit.
Trial trial_random_teams(uint64_t seed);

#endif
