// The formats' rules, on a tournament alone.
#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "net/packet.h"
#include "net/tournament.h"
#include "support/testing.h"

typedef struct {
    Tournament tournament;
    Text events;
} Kept;

static bool happen(Kept *kept, TournamentEvent event) {
    const bool applied = tournament_apply(&kept->tournament, &event);
    if (applied) {
        Packet bytes;
        tournament_event_write(packet_start(&bytes), &event);
        text_add_bytes(&kept->events, (const char *)bytes.bytes, bytes.writer.size);
    }
    return applied;
}

// With the longest of names.
static bool enter(Kept *kept) {
    TournamentEvent event = {TOURNAMENT_ENTERS,
                             .entrant.members = {kept->tournament.entrant_count, NONE}};
    memset(event.entrant.name, 'x', ENTRANT_NAME_SIZE - 1);
    return happen(kept, event);
}

static void begin(Kept *kept, Format format, int32_t best_of, int32_t entrants) {
    *kept = (Kept){0};
    assert_true(
        happen(kept, (TournamentEvent){TOURNAMENT_OPENS, .format = format, .best_of = best_of}));
    for (int32_t i = 0; i < entrants; i++) {
        assert_true(enter(kept));
    }
    assert_true(happen(kept, (TournamentEvent){.kind = TOURNAMENT_STARTS}));
}

static int32_t call_next(Kept *kept) {
    const int32_t index = tournament_next_call(&kept->tournament, 0);
    assert_true(index != NONE && happen(kept, (TournamentEvent){TOURNAMENT_CALLS, .index = index}));
    return index;
}

static void score(Kept *kept, int32_t index, MatchScore result) {
    assert_true(
        happen(kept, (TournamentEvent){TOURNAMENT_SCORES, .index = index, .score = result}));
}

// The later entrant wins every match.
static void play_out(Kept *kept) {
    while (kept->tournament.stage == TOURNAMENT_RUNNING) {
        const int32_t index = call_next(kept);
        const Pairing *pairing = &kept->tournament.pairings[index];
        while (pairing->stage == PAIRING_CALLED) {
            const bool blue = pairing->entrants[SIDE_BLUE] > pairing->entrants[SIDE_RED];
            score(kept, index, (MatchScore){.winner = blue ? SIDE_BLUE : SIDE_RED});
        }
    }
}

TEST(in_a_round_robin_everyone_meets_everyone_once) {
    for (int32_t count = 2; count <= MAX_ENTRANTS; count++) {
        Kept kept;
        begin(&kept, FORMAT_ROUND_ROBIN, 1, count);
        assert_int_equal(kept.tournament.round_count, count - 1 + count % 2);
        play_out(&kept);
        Standing standings[MAX_ENTRANTS];
        tournament_standings(&kept.tournament, standings);
        for (int32_t place = 0; place < count; place++) {
            assert_int_equal(standings[place].entrant, count - 1 - place);
            assert_int_equal(standings[place].wins, count - 1 - place);
            assert_int_equal(standings[place].losses, place);
        }
        text_free(&kept.events);
    }
}

TEST(a_knockout_has_byes_only_in_its_first_round_and_one_unbeaten_winner) {
    for (int32_t count = 2; count <= MAX_ENTRANTS; count++) {
        Kept kept;
        begin(&kept, FORMAT_KNOCKOUT, 3, count);
        play_out(&kept);
        for (int32_t i = 0; i < kept.tournament.pairing_count; i++) {
            const Pairing *pairing = &kept.tournament.pairings[i];
            assert_true(pairing->settled_by == SETTLED_BY_BYE
                            ? pairing->round == 0
                            : scoreline_played(&pairing->scoreline) == 2);
        }
        Standing standings[MAX_ENTRANTS];
        tournament_standings(&kept.tournament, standings);
        assert_int_equal(tournament_champion(&kept.tournament), count - 1);
        for (int32_t place = 0; place < count; place++) {
            assert_int_equal(standings[place].losses, place > 0);
        }
        text_free(&kept.events);
    }
}

TEST(a_level_knockout_has_two_more_matches_and_then_goes_by_crowns_and_then_by_lot) {
    for (int32_t crowns = 0; crowns < 2; crowns++) {
        Kept kept;
        begin(&kept, FORMAT_KNOCKOUT, 1, 2);
        call_next(&kept);
        for (int32_t i = 0; i < 1 + SPARE_MATCHES; i++) {
            score(&kept, 0, (MatchScore){NONE, {0, crowns}});
        }
        assert_int_equal(kept.tournament.pairings[0].settled_by,
                         crowns == 1 ? SETTLED_BY_CROWNS : SETTLED_BY_LOT);
        assert_int_equal(tournament_champion(&kept.tournament), crowns);
        text_free(&kept.events);
    }
}

TEST(in_winner_stays_the_holder_keeps_the_table_on_a_draw) {
    static const int32_t winners[] = {NONE, SIDE_RED, SIDE_BLUE, SIDE_BLUE};
    static const int32_t pairs[][SIDE_COUNT] = {{0, 1}, {0, 2}, {2, 1}, {2, 0}};
    Kept kept;
    begin(&kept, FORMAT_WINNER_STAYS, 1, 3);
    for (int32_t i = 0; i < COUNT_OF(winners); i++) {
        assert_memory_equal(kept.tournament.pairings[call_next(&kept)].entrants, pairs[i],
                            sizeof pairs[i]);
        score(&kept, i, (MatchScore){.winner = winners[i]});
    }
    assert_int_equal(tournament_champion(&kept.tournament), 2);
    text_free(&kept.events);
}

TEST(a_tie_on_points_goes_to_whoever_won_their_meeting) {
    // Each entrant's row says whom it beats. 3 and 0 have two wins, and 0 the larger margins.
    static const EntrantSet beats[] = {0x6, 0x4, 0x8, 0x3};
    Kept kept;
    begin(&kept, FORMAT_ROUND_ROBIN, 1, 4);
    while (kept.tournament.stage == TOURNAMENT_RUNNING) {
        const int32_t index = call_next(&kept);
        const int32_t *entrants = kept.tournament.pairings[index].entrants;
        MatchScore result = {.winner =
                                 (beats[entrants[0]] & entrant_bit(entrants[1])) != 0 ? 0 : 1};
        result.crowns[result.winner] = entrants[result.winner] == 0 ? 3 : 1;
        score(&kept, index, result);
    }
    assert_int_equal(tournament_champion(&kept.tournament), 3);
    text_free(&kept.events);
}

static void act_at_random(Kept *kept, Rng *rng) {
    const Tournament *tournament = &kept->tournament;
    TournamentEvent event = {.index = rng_below(rng, tournament->entrant_count)};
    const int32_t dice = rng_below(rng, 100);
    if (dice < 2) {
        enter(kept);
        return;
    }
    if (dice < 12) {
        event.kind = dice < 4 ? TOURNAMENT_WITHDRAWS : TOURNAMENT_READMITS;
    } else if (tournament_next_walkover(tournament) != NONE) {
        event = (TournamentEvent){TOURNAMENT_WALKS, .index = tournament_next_walkover(tournament)};
    } else if (tournament_next_call(tournament, 0) != NONE) {
        event = (TournamentEvent){TOURNAMENT_CALLS, .index = tournament_next_call(tournament, 0)};
    } else {
        event.kind = TOURNAMENT_SCORES;
        event.index = tournament_pairing_of(tournament, event.index);
        event.score = (MatchScore){rng_between(rng, NONE, SIDE_RED), {3, 3}};
    }
    if (event.index != NONE) {
        happen(kept, event);
    }
}

TEST(whoever_comes_and_goes_it_ends_and_its_bytes_give_it_back) {
    Rng rng = rng_seeded(1);
    for (int32_t i = 0; i < 60; i++) {
        Kept kept;
        begin(&kept, (Format)(1 + i % 3), i < 3 ? MAX_BEST_OF : 1 + 2 * rng_below(&rng, 3),
              i < 3 ? MAX_ENTRANTS : rng_between(&rng, 2, 9));
        for (int32_t steps = 0; kept.tournament.stage == TOURNAMENT_RUNNING; steps++) {
            assert_true(steps < 100000);
            act_at_random(&kept, &rng);
        }
        assert_in_range(kept.events.size, 1, MAX_TOURNAMENT_BYTES / 2);
        Tournament again = {0};
        ByteReader bytes = reader_over((const uint8_t *)kept.events.bytes, kept.events.size);
        assert_true(tournament_replay(&again, &bytes));
        Standing standings[2][MAX_ENTRANTS];
        tournament_standings(&again, standings[0]);
        tournament_standings(&kept.tournament, standings[1]);
        assert_memory_equal(standings[0], standings[1], sizeof standings[0]);
        assert_int_not_equal(tournament_champion(&again), NONE);
        text_free(&kept.events);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_round_robin_everyone_meets_everyone_once),
        cmocka_unit_test(a_knockout_has_byes_only_in_its_first_round_and_one_unbeaten_winner),
        cmocka_unit_test(
            a_level_knockout_has_two_more_matches_and_then_goes_by_crowns_and_then_by_lot),
        cmocka_unit_test(in_winner_stays_the_holder_keeps_the_table_on_a_draw),
        cmocka_unit_test(a_tie_on_points_goes_to_whoever_won_their_meeting),
        cmocka_unit_test(whoever_comes_and_goes_it_ends_and_its_bytes_give_it_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
