// A whole evening on the simulated LAN, for the figures in docs/protocol.md.
#ifndef TESTS_NET_PARTY_TRIAL_H
#define TESTS_NET_PARTY_TRIAL_H

#include <stdint.h>

#include "base/error.h"

typedef struct {
    int32_t results, tournaments, walkovers;
    int32_t joins, leaves, kills, host_crashes;
} PartyTally;

// Any format, for 3 to 32 people and bots, who come, go, watch and are killed, as the host is. Its
// matches last for seconds. True if it comes to an end, and party_ledger.h then finds no fault.
// Adds to the tally.
bool trial_party(uint64_t seed, PartyTally *tally, Error *fault);

#endif
