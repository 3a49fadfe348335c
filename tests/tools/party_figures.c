// Plays the seeded parties of docs/protocol.md, and fails if one does.
//
//     party_figures [PARTIES [FIRST SEED]]
#include <stdio.h>

#include "base/text.h"
#include "net/party_trial.h"

int main(int argc, char **argv) {
    uint64_t count = 1000;
    uint64_t first = 1;
    if (argc > 3 || (argc > 1 && !text_to_u64(argv[1], &count)) ||
        (argc > 2 && !text_to_u64(argv[2], &first))) {
        (void)fprintf(stderr, "usage: party_figures [PARTIES [SEED]]\n");
        return 2;
    }
    PartyTally tally = {0};
    int32_t failed = 0;
    for (uint64_t seed = first; seed < first + count; seed++) {
        Error fault;
        if (!trial_party(seed, &tally, &fault)) {
            printf("seed %llu: %s\n", (unsigned long long)seed, fault.message);
            (void)fflush(stdout);
            failed++;
        }
    }
    printf("%llu parties, %d failed: %d results, %d tournaments, %d walkovers\n"
           "  %d joins, %d leaves, %d guests killed, %d host crashes\n",
           (unsigned long long)count, failed, tally.results, tally.tournaments, tally.walkovers,
           tally.joins, tally.leaves, tally.kills, tally.host_crashes);
    return failed == 0 ? 0 : 1;
}
