// A tournament's events, from a room or its journal. Whatever has happened gives standings, and a
// next step that can be taken.
//
// Must reach: pairings_draw pairings_add_latecomer pairings_settle
#include <string.h>

#include "fuzz/fuzz.h"
#include "net/tournament.h"

static void check_standings(const Tournament *tournament) {
    Standing standings[MAX_ENTRANTS];
    tournament_standings(tournament, standings);
    EntrantSet listed = 0;
    for (int32_t i = 0; i < tournament->entrant_count; i++) {
        REQUIRE(standings[i].entrant < tournament->entrant_count &&
                (listed & entrant_bit(standings[i].entrant)) == 0);
        listed |= entrant_bit(standings[i].entrant);
        tournament_is_still_in(tournament, i);
    }
    REQUIRE(tournament_champion(tournament) < tournament->entrant_count);
}

static void require_possible(const Tournament *tournament, TournamentEventKind kind,
                             int32_t index) {
    static Tournament copy;
    copy = *tournament;
    REQUIRE(index == NONE || tournament_apply(&copy, &(TournamentEvent){kind, .index = index}));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Tournament tournament;
    memset(&tournament, 0, sizeof tournament);
    ByteReader events = reader_over(data, size);
    // On past those that cannot happen, which most mutations make.
    while (!tournament_replay(&tournament, &events) && !events.failed) {
    }
    check_standings(&tournament);
    require_possible(&tournament, TOURNAMENT_CALLS, tournament_next_call(&tournament, 0));
    require_possible(&tournament, TOURNAMENT_WALKS, tournament_next_walkover(&tournament));
    return 0;
}
