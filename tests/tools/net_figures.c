// Measures the table in docs/protocol.md, and fails if a row does not hold. A count of 0 leaves its
// rows out.
//
//     net_figures [MATCHES FOR EACH FIXED LINK [RANDOM DUELS [RANDOM TEAMS [FIRST SEED]]]]
#include <stdio.h>

#include "base/text.h"
#include "net/trials.h"

enum {
    DUEL_BYTES = 1500, // a second
    TEAMS_BYTES = 1999,
    CATCH_UP_UNDER_MS = 2000,
};

typedef struct {
    const char *name;
    Trial (*play)(uint64_t seed);
    double most_stalled; // percent of any one match
    int32_t most_bytes;
    uint64_t count;
} Row;

typedef struct {
    int32_t failed;
    double worst_stalled;
    Trial sum;
} Totals;

static void add_trial(Totals *totals, const Trial *trial) {
    const double stalled = 100.0 * (double)trial->stalled_ms / (double)trial->match_ms;
    Trial *sum = &totals->sum;
    totals->worst_stalled = stalled > totals->worst_stalled ? stalled : totals->worst_stalled;
    sum->match_ms += trial->match_ms;
    sum->stalled_ms += trial->stalled_ms;
    sum->ticks += trial->ticks;
    sum->catch_up_ms =
        trial->catch_up_ms > sum->catch_up_ms ? trial->catch_up_ms : sum->catch_up_ms;
    sum->outages += trial->outages;
    sum->rejoins += trial->rejoins;
    sum->forfeits += trial->forfeits;
    sum->stand_ins += trial->stand_ins;
    sum->abandoned += trial->abandoned;
    sum->mean_bytes_per_second = max_i32(sum->mean_bytes_per_second, trial->mean_bytes_per_second);
    sum->worst_bytes_per_second =
        max_i32(sum->worst_bytes_per_second, trial->worst_bytes_per_second);
}

static bool measure(const Row *row, uint64_t first_seed) {
    const uint64_t count = row->count;
    Totals totals = {0};
    for (uint64_t seed = first_seed; seed < first_seed + count; seed++) {
        const Trial trial = row->play(seed);
        if (trial.worst_bytes_per_second > row->most_bytes) {
            printf("%s, seed %llu: %d bytes in a second\n", row->name, (unsigned long long)seed,
                   trial.worst_bytes_per_second);
        }
        if (trial.passed) {
            add_trial(&totals, &trial);
        } else {
            printf("%s, seed %llu: %s\n", row->name, (unsigned long long)seed, trial.fault.message);
            totals.failed++;
        }
    }
    const Trial *sum = &totals.sum;
    const bool holds = totals.failed == 0 && totals.worst_stalled <= row->most_stalled &&
                       sum->worst_bytes_per_second <= row->most_bytes &&
                       sum->catch_up_ms < CATCH_UP_UNDER_MS;
    printf("%s: %s\n  %llu matches, %d failed, %lld ticks, %d outages, %d rejoins\n"
           "  stalled %.4f%% in all and %.4f%% in the worst match\n"
           "  %d bytes a second in the worst match and %d in the worst second\n",
           row->name, holds ? "holds" : "FAILS", (unsigned long long)count, totals.failed,
           (long long)sum->ticks, sum->outages, sum->rejoins,
           sum->match_ms > 0 ? 100.0 * (double)sum->stalled_ms / (double)sum->match_ms : 0.0,
           totals.worst_stalled, sum->mean_bytes_per_second, sum->worst_bytes_per_second);
    if (sum->forfeits + sum->stand_ins > 0) {
        printf("  %d ended in a forfeit and %d without a result, and %d had a stand-in\n",
               sum->forfeits, sum->abandoned, sum->stand_ins);
    }
    if (sum->catch_up_ms > 0) {
        printf("  the slowest catch-up took %lld ms\n", (long long)sum->catch_up_ms);
    }
    (void)fflush(stdout);
    return holds;
}

int main(int argc, char **argv) {
    uint64_t numbers[] = {100, 10000, 5000, 1};
    for (int i = 1; i < argc; i++) {
        if (i > COUNT_OF(numbers) || !text_to_u64(argv[i], &numbers[i - 1])) {
            (void)fprintf(stderr, "usage: net_figures [FIXED [DUELS [TEAMS [SEED]]]]\n");
            return 2;
        }
    }
    const Row rows[] = {
        {"poor link", trial_poor_link, 0.5, DUEL_BYTES, numbers[0]},
        {"dreadful link", trial_dreadful_link, 100, DUEL_BYTES, numbers[0]},
        {"drifting clocks", trial_drifting_clocks, 0, DUEL_BYTES, numbers[0]},
        {"late crash", trial_late_crash, 100, DUEL_BYTES, numbers[0]},
        {"four players", trial_four_players, 0.5, TEAMS_BYTES, numbers[0]},
        {"random duels", trial_random, 100, DUEL_BYTES, numbers[1]},
        {"random teams", trial_random_teams, 100, TEAMS_BYTES, numbers[2]},
    };
    bool holds = true;
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        holds &= rows[i].count == 0 || measure(&rows[i], numbers[3]);
    }
    return holds ? 0 : 1;
}
