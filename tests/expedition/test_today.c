// Today's run: its one try, the streak and the calendar.
#define _GNU_SOURCE

#include "support/testing.h"

#include <stdlib.h>
#include <time.h>

#include "expedition/words.h"
#include "logbook_rig.h"

static int32_t try_day(const Game *game, int32_t day) {
    assert_true(logbook_begin_day(game->logbook, day, NULL));
    assert_false(logbook_begin_day(game->logbook, day + 1, NULL));
    logbook_give_up(game->logbook, SLOT_DAILY);
    assert_false(logbook_begin_day(game->logbook, day, NULL));
    return logbook_streak(game->logbook, day);
}

TEST(a_day_has_one_try_and_days_in_a_row_make_a_streak) {
    Game game = game_at_battle(shipped_expedition());
    const Run ordinary = *game.run;
    for (int32_t i = 0; i <= MAX_PAST_RUNS; i++) {
        assert_int_equal(try_day(&game, DAY - MAX_PAST_RUNS + i), i + 1);
    }
    restart_game(&game);
    assert_false(logbook_begin_day(game.logbook, DAY - 1, NULL));
    assert_int_equal(logbook_streak(game.logbook, DAY + 1), MAX_PAST_RUNS + 1);
    assert_int_equal(logbook_streak(game.logbook, DAY + 2), 0);
    assert_int_equal(try_day(&game, DAY + 5000), 1); // a wrong clock
    assert_int_equal(try_day(&game, DAY + 2), 1);
    assert_int_equal(logbook_career(game.logbook)->best_streak, MAX_PAST_RUNS + 1);
    assert_int_equal(logbook_career(game.logbook)->past[0].day, DAY + 2);
    assert_same_run(game.run, &ordinary);
    end_game(&game);
}

TEST(a_days_run_is_the_same_whatever_has_been_opened) {
    const Game veteran = new_game(quick_book());
    const Game newcomer = new_game(quick_book());
    play_out(&veteran);
    logbook_begin_day(veteran.logbook, DAY, NULL);
    logbook_begin_day(newcomer.logbook, DAY, NULL);
    assert_same_run(logbook_run(newcomer.logbook, SLOT_DAILY),
                    logbook_run(veteran.logbook, SLOT_DAILY));
    assert_int_not_equal(expedition_day_request(veteran.book, DAY + 1).seed,
                         logbook_run(veteran.logbook, SLOT_DAILY)->seed);
    end_game(&veteran);
    end_game(&newcomer);
}

TEST(the_day_is_that_of_the_players_calendar) {
    const int64_t noon = (int64_t)DAY * 86400 + 43200;
    static const char *const zones[][2] = {{"AAA-13", "2027-01-01"}, {"UTC0", "2026-12-31"}};
    for (int32_t i = 0; i < COUNT_OF(zones); i++) {
        setenv("TZ", zones[i][0], 1);
        tzset();
        assert_string_equal(day_words(expedition_day(noon)).text, zones[i][1]);
    }
    for (int32_t day = 1; day < 50000; day += 59) {
        const time_t seconds = (time_t)day * 86400;
        char expected[16];
        assert_true(strftime(expected, sizeof expected, "%Y-%m-%d", gmtime(&seconds)) > 0);
        assert_int_equal(expedition_day(seconds), day);
        assert_string_equal(day_words(day).text, expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_day_has_one_try_and_days_in_a_row_make_a_streak),
        cmocka_unit_test(a_days_run_is_the_same_whatever_has_been_opened),
        cmocka_unit_test(the_day_is_that_of_the_players_calendar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
