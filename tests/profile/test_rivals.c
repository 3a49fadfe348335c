// Rivalries, ratings and past tournaments.
#include <math.h>
#include <string.h>

#include "os/file.h"
#include "profile/profile_rig.h"
#include "profile/record.h"
#include "profile/tournaments.h"
#include "replay/recorded.h"
#include "support/shipped.h"
#include "support/testing.h"

TEST(chances_follow_the_curve_and_a_loser_gives_what_the_winner_takes) {
    double odds = 1;
    for (int32_t lead = 0; lead <= 800; lead++) {
        assert_true(fabs(rating_chance(lead) - CERTAINTY * odds / (1 + odds)) < 3);
        odds *= 1.0057730630017383; // the 400th root of 10
    }
    for (int32_t lead = -MAX_RATING; lead <= MAX_RATING; lead++) {
        assert_true(rating_chance(lead) <= rating_chance(lead + 1));
        assert_int_equal(rating_change(lead, VERDICT_WON), -rating_change(-lead, VERDICT_LOST));
        assert_int_equal(rating_change(lead, VERDICT_DRAWN), -rating_change(-lead, VERDICT_DRAWN));
        assert_in_range(rating_change(lead, VERDICT_WON), 0, RATING_STAKE);
    }
}

TEST(the_changes_are_those_of_the_manual) {
    static const int32_t rows[][4] = {{0, 16, 0, -16}, {100, 12, -4, -20}, {400, 3, -13, -29}};
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        assert_int_equal(rating_change(rows[i][0], VERDICT_WON), rows[i][1]);
        assert_int_equal(rating_change(rows[i][0], VERDICT_DRAWN), rows[i][2]);
        assert_int_equal(rating_change(rows[i][0], VERDICT_LOST), rows[i][3]);
    }
}

// The profile's player is blue. The others are by seat from red, and "Bot" is one.
static void count(Profile *profile, Result result, const char *red, const char *blue2,
                  const char *red2) {
    static SimState end;
    const char *const names[] = {"Me", red, blue2, red2};
    LogHeader header = recorded_header(shipped_rules(), blue2 != NULL ? "teams" : "royale", 1);
    for (int32_t seat = 0; seat < header.setup.seat_count; seat++) {
        const bool is_bot = strcmp(names[seat], "Bot") == 0;
        header.players[seat] =
            log_player(is_bot ? PLAYER_BOT : PLAYER_PEER, names[seat], is_bot ? "easy" : NULL);
    }
    end.mode = header.setup.mode;
    end.seat_count = header.setup.seat_count;
    end.result = result;
    profile_count_match(profile, shipped_rules(), &header, &end, 0);
}

static const Rivals *rivals_of(const Profile *profile) {
    return &profile_record(profile)->rivals;
}

static const Rival *rival(const Profile *profile, const char *name) {
    for (int32_t i = 0; i < rivals_of(profile)->count; i++) {
        if (strcmp(rivals_of(profile)->people[i].name, name) == 0) {
            return &rivals_of(profile)->people[i];
        }
    }
    fail_msg("%s is no rival", name);
    return NULL;
}

static Profile *reopen(Profile *profile, const Scratch *scratch) {
    profile_close(profile);
    profile = profile_in(scratch);
    assert_warnings(profile, 0, "");
    return profile;
}

static void write_file(const Scratch *scratch, const char *name, const char *text) {
    assert_true(os_file_replace(scratch_path(scratch, name).text, text, strlen(text), NULL));
}

TEST(duels_and_teams_are_rated_and_matches_with_a_bot_are_not) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    count(profile, RESULT_BLUE, "Bot", NULL, NULL);
    assert_int_equal(rivals_of(profile)->count, 0);
    count(profile, RESULT_BLUE, "Bo", NULL, NULL);
    count(profile, RESULT_RED, "Bo", "Cy", "Di"); // a lead of 16, so 17 are lost
    count(profile, RESULT_RED, "Bo", "Bot", "Di");
    profile = reopen(profile, &scratch);

    assert_int_equal(rivals_of(profile)->count, 3);
    assert_int_equal(rivals_of(profile)->rated_matches, 2);
    assert_int_equal(rivals_of(profile)->rating, 999);
    assert_int_equal(rivals_of(profile)->changes[1], -17);
    assert_string_equal(rivals_of(profile)->people[0].name, "Di");
    assert_int_equal(rival(profile, "Di")->rating, 1017);
    assert_int_equal(rival(profile, "Cy")->rating, 983);
    assert_int_equal(rival(profile, "Cy")->together.losses, 1);
    const Rival *bo = rival(profile, "Bo");
    assert_int_equal(bo->rating, 1001);
    assert_true(bo->duels.wins == 1 && bo->teams.losses == 2);
    assert_string_equal(bo->recent, "WLL");
    assert_int_equal(rival_streak(bo), 2);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(two_copies_of_the_game_lose_no_match_and_no_point) {
    static const char *const names[] = {"Bo", "Cy # ;\"", " Zoë, \\"};
    const Scratch scratch = scratch_create();
    Profile *copies[] = {profile_in(&scratch), profile_in(&scratch)};
    Rng rng = rng_seeded(1);
    Text against_bo = {0};
    const int32_t matches = RECENT_CHANGES + 20;
    for (int32_t i = 0; i < matches; i++) {
        const int32_t red = (int32_t)rng_below(&rng, COUNT_OF(names));
        const bool teams = rng_below(&rng, 2) == 0;
        const bool won = rng_below(&rng, 3) > 0;
        count(copies[rng_below(&rng, 2)], won ? RESULT_BLUE : RESULT_RED, names[red],
              teams ? names[(red + 1) % 3] : NULL, names[(red + 2) % 3]);
        if (red == 0 || (teams && red == 1)) {
            text_add(&against_bo, won ? "W" : "L");
        }
    }
    profile_close(copies[1]);
    Profile *profile = reopen(copies[0], &scratch);
    int32_t points = rivals_of(profile)->rating;
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        points += rival(profile, names[i])->rating;
    }
    assert_int_equal(points, 4 * FIRST_RATING);
    assert_int_equal(rivals_of(profile)->rated_matches, matches);
    assert_int_equal(rivals_of(profile)->change_count, RECENT_CHANGES);
    assert_int_equal(score_played(rival_score(rival(profile, "Bo"))), against_bo.size);
    assert_string_equal(rival(profile, "Bo")->recent,
                        against_bo.bytes + against_bo.size - RECENT_MATCHES);
    text_free(&against_bo);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(past_the_limit_a_stranger_is_not_listed_but_the_match_is_rated) {
    const Scratch scratch = scratch_create();
    Text text = {0};
    for (int32_t i = 1; i <= MAX_RIVALS; i++) {
        text_format(&text, "[person %d]\nname = P%d\n", i, i);
    }
    write_file(&scratch, "record.ini", text_string(&text));
    text_free(&text);
    Profile *profile = profile_in(&scratch);
    count(profile, RESULT_BLUE, "Late", NULL, NULL);
    profile = reopen(profile, &scratch);
    assert_int_equal(rivals_of(profile)->count, MAX_RIVALS);
    assert_int_equal(rivals_of(profile)->rating, FIRST_RATING + RATING_STAKE / 2);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(a_bad_value_costs_only_itself) {
    const Scratch scratch = scratch_create();
    write_file(&scratch, "record.ini",
               "[person 1]\nname = Bo\nrating = 1100\nduel_wins = 2\nrecent = W?\n");
    Profile *profile = profile_in(&scratch);
    assert_warnings(profile, 1, "recent takes the letters W, D and L");
    assert_true(rival(profile, "Bo")->rating == 1100 && rival(profile, "Bo")->duels.wins == 2);
    write_file(&scratch, "tournaments.ini",
               "[tournament 1]\nplace = x, 1, 0, Bo\nplace = 3\nplace = 0,2,0,Cy\n");
    profile_close(profile);
    profile = profile_in(&scratch);
    assert_warnings(profile, 1, "tournaments.ini");
    const Placing *placings = profile_tournaments(profile)->items[0].placings;
    assert_string_equal(placings[0].name, "Bo");
    assert_string_equal(placings[2].name, "Cy");
    profile_close(profile);
    scratch_remove(&scratch);
}

static void keep(Profile *profile, int32_t number) {
    PastTournament tournament = {.date = 5000000000,
                                 .number = number,
                                 .format = "Knockout",
                                 .best_of = 3,
                                 .own_place = 2,
                                 .count = 3,
                                 .placings = {{" Bo, \"the\" #1; ", {2, 0, 0}}, {",", {1, 2, 3}}}};
    memset(tournament.placings[2].name, 'n', PLACING_NAME_SIZE - 1);
    profile_keep_tournament(profile, &tournament);
}

TEST(a_tournament_is_kept_once_and_whole_whichever_copy_tells_of_it) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    Profile *other = profile_in(&scratch);
    keep(profile, 1);
    keep(profile, 1);
    keep(other, 1);
    keep(other, 2);
    const PastTournament kept = profile_tournaments(other)->items[0];
    profile_close(other);
    profile = reopen(profile, &scratch);
    keep(profile, 1);
    const PastTournaments *past = profile_tournaments(profile);
    assert_int_equal(past->count, 2);
    const PastTournament *read = &past->items[0];
    assert_true(read->date == kept.date && read->number == 2 && read->best_of == 3 &&
                read->own_place == 2 && read->count == 3);
    assert_string_equal(read->format, "Knockout");
    assert_memory_equal(read->placings, kept.placings, sizeof kept.placings);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(a_tournament_past_the_limit_takes_the_place_of_the_oldest) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    for (int32_t number = 1; number <= MAX_PAST_TOURNAMENTS + 1; number++) {
        keep(profile, number);
    }
    profile = reopen(profile, &scratch);
    const PastTournaments *past = profile_tournaments(profile);
    assert_int_equal(past->count, MAX_PAST_TOURNAMENTS);
    assert_int_equal(past->items[0].number, MAX_PAST_TOURNAMENTS + 1);
    assert_int_equal(past->items[past->count - 1].number, 2);
    profile_close(profile);
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_follow_the_curve_and_a_loser_gives_what_the_winner_takes),
        cmocka_unit_test(the_changes_are_those_of_the_manual),
        cmocka_unit_test(duels_and_teams_are_rated_and_matches_with_a_bot_are_not),
        cmocka_unit_test(two_copies_of_the_game_lose_no_match_and_no_point),
        cmocka_unit_test(past_the_limit_a_stranger_is_not_listed_but_the_match_is_rated),
        cmocka_unit_test(a_bad_value_costs_only_itself),
        cmocka_unit_test(a_tournament_is_kept_once_and_whole_whichever_copy_tells_of_it),
        cmocka_unit_test(a_tournament_past_the_limit_takes_the_place_of_the_oldest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
