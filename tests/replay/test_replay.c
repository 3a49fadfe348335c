// Whole replays: seeking, statistics, size and verifying.
#include <stdlib.h>
#include <string.h>

#include "recorded.h"
#include "replay/at_once.h"
#include "replay/replay.h"
#include "sim/snapshot.h"
#include "support/child.h"
#include "support/scratch.h"
#include "support/shipped.h"
#include "support/testing.h"

static Replay *replay_of(Match *match) {
    size_t size = 0;
    uint8_t *bytes = match_export(match, &size);
    Replay *replay = replay_open(bytes, size, NULL);
    assert_non_null(replay);
    assert_int_equal(replay_verdict(replay)->hash, sim_hash(match_state(match)));
    free(bytes);
    match_destroy(match);
    return replay;
}

TEST(seeking_back_and_playing_on_gives_the_hashes_of_playing_straight_through) {
    static const char *const modes[] = {"triple", "draft", "advance"};
    enum {
        LENGTH = 70 * TICKS_PER_SECOND + 11
    };
    for (int32_t m = 0; m < COUNT_OF(modes); m++) {
        static uint64_t straight[LENGTH + 1];
        Match *match = recorded_match(modes[m], 21, 0);
        Rng rng = rng_seeded(21);
        straight[0] = sim_hash(match_state(match));
        while (match_state(match)->tick < LENGTH && !match_is_over(match)) {
            recorded_play(match, &rng, 1);
            straight[match_state(match)->tick] = sim_hash(match_state(match));
        }
        Replay *replay = replay_of(match);
        const Ticks end = replay_verdict(replay)->ticks;
        for (int32_t i = 0; i < 25; i++) {
            const Ticks target = i == 0 ? end : rng_below(&rng, end);
            replay_seek(replay, target);
            for (Ticks tick = target; tick < min_i32(target + 40, end + 1); tick++) {
                assert_int_equal(sim_hash(replay_state(replay)), straight[tick]);
                assert_int_equal(replay_step(replay), tick < end);
            }
        }
        replay_close(replay);
    }
}

TEST(a_replay_verifies_after_the_cards_have_changed) {
    Rules *old = shipped_rules_with("");
    for (int32_t i = 0; i < old->unit_count; i++) {
        old->units[i].health = old->units[i].health / 2 + 1;
    }
    const LogHeader header = recorded_header(old, "triple", 4);
    Match *match = match_create(old, &header, NULL);
    Rng rng = rng_seeded(4);
    recorded_play(match, &rng, MAX_MATCH_TICKS);
    free(old);
    Replay *replay = replay_of(match);
    assert_int_equal(replay_verdict(replay)->health, LOG_COMPLETE);
    assert_int_not_equal(rules_hash(replay_rules(replay)), rules_hash(shipped_rules()));
    replay_close(replay);
}

TEST(three_busy_minutes_take_under_64_kb_with_their_rules) {
    Rules *rules = shipped_rules_with("");
    for (int32_t i = 0; i < rules->unit_count; i++) {
        rules->units[i].health = rules->units[i].tower ? MAX_AMOUNT : rules->units[i].health;
    }
    const LogHeader header = recorded_header(rules, "triple", 8);
    Match *match = match_create(rules, &header, NULL);
    Rng rng = rng_seeded(8);
    recorded_play(match, &rng, 180 * TICKS_PER_SECOND);
    assert_int_equal(match_state(match)->tick, 180 * TICKS_PER_SECOND);
    assert_in_range(match_log(match)->size, 1, 64 * 1000);
    match_destroy(match);
    free(rules);
}

TEST(marks_and_statistics_agree_with_the_final_state) {
    Replay *replay = replay_of(recorded_match("triple", 12, MAX_MATCH_TICKS));
    replay_seek(replay, MAX_MATCH_TICKS);
    const SimState *end = replay_state(replay);
    const MatchStats *stats = replay_stats(replay);
    int32_t mark_count = 0;
    const ReplayMark *marks = replay_marks(replay, &mark_count);
    assert_int_equal(stats->sample_count, (end->clock - 1) / TICKS_PER_SECOND + 2);
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        int32_t plays = 0;
        uint32_t fallen = end->armies[side].fallen;
        for (const ReplayMark *mark = marks; mark < marks + mark_count; mark++) {
            plays += mark->side == (Side)side && mark->kind == REPLAY_MARK_PLAY;
            if (mark->side == (Side)side && mark->kind == REPLAY_MARK_TOWER) {
                assert_int_not_equal(fallen, 0);
                fallen &= fallen - 1;
            }
        }
        assert_int_equal(plays, end->seats[side].plays);
        assert_int_equal(fallen, 0);

        int64_t tower_damage = 0;
        for (int32_t card = 0; card < MAX_CARDS; card++) {
            tower_damage += stats->seats[side].cards[card].tower_damage;
            plays -= stats->seats[side].cards[card].plays;
        }
        const int32_t enemy = (int32_t)side_other((Side)side);
        assert_int_equal(plays, 0);
        assert_int_equal(tower_damage,
                         stats->samples[0].tower_health[enemy] -
                             stats->samples[stats->sample_count - 1].tower_health[enemy]);
        assert_true(stats->seats[side].spent > 0);
    }
    replay_close(replay);
}

TEST(a_player_who_never_plays_leaks_elixir) {
    Match *match = recorded_match("triple", 2, 0);
    while (match_state(match)->tick < 30 * TICKS_PER_SECOND) {
        match_step(match);
    }
    const int32_t leaked = match_state(match)->seats[1].leaked;
    Replay *replay = replay_of(match);
    assert_true(leaked > ELIXIR);
    assert_int_equal(replay_stats(replay)->seats[SIDE_RED].leaked, leaked);
    replay_close(replay);
}

TEST(a_network_match_hides_its_hands_until_it_has_ended) {
    for (int32_t ended = 0; ended <= 1; ended++) {
        LogHeader header = recorded_header(shipped_rules(), "royale", 1);
        header.network = true;
        Match *match = match_create(shipped_rules(), &header, NULL);
        if (ended) {
            recorded_surrender(match, 0);
        }
        Replay *replay = replay_of(match);
        assert_int_equal(replay_hides_hands(replay), !ended);
        replay_close(replay);
    }
}

static void expect_verify(const char *path, int status, const char *out, const char *err) {
    Child child = child_run(ARGUMENTS(child_cli_path(), "verify", "--json", path), NULL, 60);
    assert_int_equal(child.status, status);
    assert_non_null(strstr(child.out, out));
    assert_non_null(strstr(child.err, err));
    child_free(&child);
}

TEST(verify_tells_whole_from_cut_from_damaged) {
    const Scratch scratch = scratch_create();
    Match *match = recorded_match("royale", 6, 2 * TICKS_PER_SECOND);
    recorded_surrender(match, 1);
    size_t size = 0;
    uint8_t *bytes = match_export(match, &size);
    const OsPath path = scratch_write(&scratch, "a", bytes, size);
    expect_verify(path.text, 0, "\"result\":\"blue\",\"complete\":true", "");
    scratch_write(&scratch, "a", bytes, size - 1);
    expect_verify(path.text, 0, "\"result\":null,\"complete\":false", "");
    bytes[size - 1] ^= 1U;
    scratch_write(&scratch, "a", bytes, size);
    expect_verify(path.text, 1, "\"bad_tick\":61", "first bad tick 61");
    expect_verify(scratch_path(&scratch, "none").text, 1, "", "none");
    free(bytes);
    match_destroy(match);
    scratch_remove(&scratch);
}

TEST(each_of_four_seats_has_its_own_plays_and_elixir) {
    Replay *replay = replay_of(recorded_match("teams", 5, 60 * TICKS_PER_SECOND));
    const MatchStats *stats = replay_stats(replay);
    int32_t mark_count = 0;
    const ReplayMark *marks = replay_marks(replay, &mark_count);
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        const Seat *end = &replay_end(replay)->seats[seat];
        int32_t plays = 0;
        int32_t marked = 0;
        for (int32_t card = 0; card < MAX_CARDS; card++) {
            plays += stats->seats[seat].cards[card].plays;
        }
        for (const ReplayMark *mark = marks; mark < marks + mark_count; mark++) {
            marked += mark->seat == seat;
        }
        assert_true(end->plays > 0);
        assert_int_equal(plays, end->plays);
        assert_int_equal(marked, end->plays);
        assert_int_equal(stats->seats[seat].leaked, end->leaked);
        assert_int_equal(stats->samples[stats->sample_count - 1].elixir[seat], end->elixir);
    }
    replay_close(replay);
}

TEST(damage_goes_to_the_seat_whose_troop_dealt_it_though_its_team_mate_has_the_same_card) {
    Match *match = recorded_match("teams", 5, 0);
    const int32_t giant = rules_find_card(match_rules(match), "giant");
    const Command puts[] = {{.kind = COMMAND_PUT, .seat = 2, .put = {giant, {5, 11}}},
                            {.kind = COMMAND_PUT, .seat = 0, .put = {giant, {20, 27}}}};
    for (int32_t i = 0; i < COUNT_OF(puts); i++) {
        assert_int_equal(match_submit(match, &puts[i]), REFUSAL_NONE);
    }
    while (match_state(match)->tick < 15 * TICKS_PER_SECOND) {
        match_step(match);
    }
    Replay *replay = replay_of(match);
    const MatchStats *stats = replay_stats(replay);
    const int32_t lost = stats->samples[0].tower_health[SIDE_RED] -
                         stats->samples[stats->sample_count - 1].tower_health[SIDE_RED];
    assert_true(lost > 0);
    assert_int_equal(stats->seats[2].cards[giant].tower_damage, lost);
    assert_int_equal(stats->seats[0].cards[giant].damage, 0);
    assert_true(stats->damage_by_towers[SIDE_RED] > 0);
    replay_close(replay);
}

TEST(verify_names_four_players_and_a_forfeit) {
    const Scratch scratch = scratch_create();
    const OsPath path = scratch_path(&scratch, "teams" REPLAY_EXTENSION);
    Match *match = recorded_match("teams", 3, 60);
    recorded_forfeit(match, SIDE_RED);
    size_t size = 0;
    uint8_t *bytes = match_export(match, &size);
    assert_true(os_file_replace(path.text, bytes, size, NULL));
    expect_verify(path.text, 0,
                  "\"blue\":\"Ada\",\"red\":\"Zoë\",\"blue2\":\"Bo\",\"red2\":\"Yan\"", "");
    expect_verify(path.text, 0, "\"ending\":\"forfeit\"", "");
    free(bytes);
    match_destroy(match);
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_back_and_playing_on_gives_the_hashes_of_playing_straight_through),
        cmocka_unit_test(a_replay_verifies_after_the_cards_have_changed),
        cmocka_unit_test(three_busy_minutes_take_under_64_kb_with_their_rules),
        cmocka_unit_test(marks_and_statistics_agree_with_the_final_state),
        cmocka_unit_test(a_player_who_never_plays_leaks_elixir),
        cmocka_unit_test(a_network_match_hides_its_hands_until_it_has_ended),
        cmocka_unit_test(verify_tells_whole_from_cut_from_damaged),
        cmocka_unit_test(each_of_four_seats_has_its_own_plays_and_elixir),
        cmocka_unit_test(
            damage_goes_to_the_seat_whose_troop_dealt_it_though_its_team_mate_has_the_same_card),
        cmocka_unit_test(verify_names_four_players_and_a_forfeit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
