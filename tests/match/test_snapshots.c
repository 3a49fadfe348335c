#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "match/snapshots.h"
#include "replay/recorded.h"
#include "sim/snapshot.h"

static uint64_t hash_after(Match *match, Ticks ticks) {
    for (Ticks i = 0; i < ticks; i++) {
        assert_true(match_step(match));
    }
    return sim_hash(match_state(match));
}

TEST(bots_of_every_level_go_on_from_a_snapshot_as_they_did_before) {
    static const BotLevel levels[MAX_SEATS] = {BOT_MASTER, BOT_RANDOM, BOT_EASY, BOT_HARD};
    Match *match = recorded_match("teams", 3, 0);
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        assert_true(match_seat_bot(match, seat, levels[seat], NULL));
    }
    hash_after(match, 450);
    assert_true(match_snapshot_take(match, "early", NULL));
    const uint64_t middle = hash_after(match, 200);
    assert_true(match_snapshot_take(match, "middle", NULL));
    const uint64_t late = hash_after(match, 200);
    const size_t logged = match_log(match)->size;
    const int32_t entries = match_history(match)->count;
    assert_true(entries > 4);

    assert_true(match_seat_person(match, 0, "Ada", NULL));
    assert_true(match_snapshot_restore(match, "early", NULL));
    assert_int_equal(hash_after(match, 200), middle);
    assert_true(match_snapshot_restore(match, "early", NULL));
    assert_true(match_snapshot_restore(match, "middle", NULL));
    assert_int_equal(hash_after(match, 200), late);
    assert_int_equal(match_log(match)->size, logged);
    assert_int_equal(match_history(match)->count, entries);
    match_destroy(match);
}

TEST(a_snapshot_holds_the_pending_commands_and_its_log_opens) {
    Match *match = recorded_match("royale", 1, 0);
    hash_after(match, 300);
    const Command play = recorded_legal_play(match, 0, 0);
    assert_int_equal(match_submit(match, &play), REFUSAL_NONE);
    assert_true(match_snapshot_take(match, "a", NULL));
    const uint64_t played = hash_after(match, 40);
    match_rewind(match, 10);
    assert_true(match_snapshot_restore(match, "a", NULL));
    assert_int_equal(hash_after(match, 40), played);

    size_t size = 0;
    uint8_t *bytes = match_export(match, &size);
    Match *opened = match_open(bytes, size, NULL);
    assert_non_null(opened);
    assert_int_equal(sim_hash(match_state(opened)), played);
    free(bytes);
    match_destroy(opened);
    match_destroy(match);
}

TEST(past_its_limits_a_snapshot_is_refused_and_a_name_can_be_used_again) {
    Match *match = recorded_match("royale", 1, 0);
    Error error;
    char name[MAX_SNAPSHOT_NAME + 2] = "";
    memset(name, 'n', MAX_SNAPSHOT_NAME + 1);
    assert_false(match_snapshot_take(match, name, &error));
    assert_non_null(strstr(error.message, "at most 60 bytes"));
    for (int32_t i = 0; i <= MAX_SNAPSHOTS; i++) {
        snprintf(name, sizeof name, "mark%d", (int)i);
        assert_int_equal(match_snapshot_take(match, name, &error), i < MAX_SNAPSHOTS);
    }
    assert_non_null(strstr(error.message, "at most 256 marks"));
    hash_after(match, 5);
    assert_true(match_snapshot_take(match, "mark7", NULL));
    assert_true(match_snapshot_restore(match, "mark255", NULL));
    assert_int_equal(match_state(match)->tick, 0);
    assert_true(match_snapshot_restore(match, "mark7", NULL));
    assert_int_equal(match_state(match)->tick, 5);
    assert_false(match_snapshot_restore(match, "other", &error));
    assert_non_null(strstr(error.message, "no mark 'other'"));
    match_destroy(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_of_every_level_go_on_from_a_snapshot_as_they_did_before),
        cmocka_unit_test(a_snapshot_holds_the_pending_commands_and_its_log_opens),
        cmocka_unit_test(past_its_limits_a_snapshot_is_refused_and_a_name_can_be_used_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
