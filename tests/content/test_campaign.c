#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "bot/bot.h"
#include "content/tutorial.h"
#include "support/puzzle_play.h"
#include "support/shipped.h"

static Campaign *campaign;

static int load(void **fixture) {
    (void)fixture;
    Faults faults = {0};
    campaign = campaign_load((DataSource){NULL}, shipped_rules(), &faults);
    if (campaign == NULL) {
        print_error("%s\n", faults.items[0].message);
    }
    return campaign == NULL;
}

static int release(void **fixture) {
    (void)fixture;
    free(campaign);
    return 0;
}

TEST(the_ladder_has_twelve_opponents_of_rising_skill) {
    assert_int_equal(campaign->opponent_count, 12);
    BotLevel below = BOT_EASY;
    for (int32_t i = 0; i < campaign->opponent_count; i++) {
        BotLevel level = BOT_RANDOM;
        assert_true(bot_level_parse(campaign->opponents[i].level, &level));
        assert_in_range(level, below, i == 0 ? BOT_EASY : below + 1);
        below = level;
    }
    assert_int_equal(below, BOT_MASTER);
}

TEST(each_puzzle_is_lost_by_waiting_and_won_by_its_solution_even_a_little_late) {
    static Rules rules;
    assert_int_equal(campaign->puzzle_count, 10);
    for (const Puzzle *puzzle = campaign->puzzles;
         puzzle < campaign->puzzles + campaign->puzzle_count; puzzle++) {
        rules = *shipped_rules();
        puzzle_bend_rules(puzzle, &rules);
        assert_int_equal(puzzle_play(puzzle, &rules, NULL).verdict, PUZZLE_FAILED);
        for (Ticks delay = -6; delay <= 6; delay += 6) {
            const MoveList answer = moves_delayed(&puzzle->solution, delay);
            const PuzzleOutcome outcome = puzzle_play(puzzle, &rules, &answer);
            if (outcome.verdict != PUZZLE_SOLVED || outcome.refusals > 0) {
                fail_msg("%s takes %d damage, with %d refusals; see tests/tools/solve_puzzles.c",
                         puzzle->id, outcome.damage, outcome.refusals);
            }
        }
    }
}

static bool legal_in_lesson(const Lesson *lesson, const SimState *state, const Command *play) {
    return tutorial_veto(lesson, state, play) == NULL &&
           sim_check(shipped_rules(), state, play) == REFUSAL_NONE;
}

// A pupil who does as told, and on their own sends whatever they hold up the marked lane.
static void follow(const Lesson *lesson, const SimState *state, Cell *last, CommandList *commands) {
    if (lesson->until == UNTIL_PLAYED) {
        *last = (Cell){lesson->cells.x + lesson->cells.width / 2,
                       lesson->cells.y + lesson->cells.height / 2};
    }
    for (int32_t index = 0; index < MAX_DECK; index++) {
        const Command play = {.kind = COMMAND_PLAY, .play = {index, *last}};
        if (legal_in_lesson(lesson, state, &play)) {
            command_list_add(commands, play);
            return;
        }
    }
}

TEST(a_pupil_who_does_as_told_finishes_the_tutorial_unharmed) {
    static SimState state;
    static EventList events;
    const Tutorial *tutorial = &campaign->tutorial;
    const Rules *rules = shipped_rules();
    const SimSetup setup = venue_setup(tutorial->venue, &tutorial->deck);
    sim_start(rules, &setup, &state);
    TutorialRun run = {0};
    Cell last = {0};
    int32_t guided_plays = 0;
    for (const Lesson *lesson = tutorial->lessons; lesson != NULL;) {
        CommandList commands = {0};
        tutorial_tick(tutorial, &run, rules, &state, &commands);
        lesson = tutorial_lesson(tutorial, &run);
        const bool held = tutorial_holds(tutorial, &run, rules, &state);
        if (held && lesson->until == UNTIL_NEXT) {
            tutorial_next(&run, &state);
        } else if (lesson != NULL) {
            follow(lesson, &state, &last, &commands);
            assert_true(!held || commands.count > 0);
            guided_plays += held;
            sim_step(rules, &state, &commands, &events);
            for (int32_t i = 0; i < events.count; i++) {
                assert_int_not_equal(events.items[i].kind, EVENT_REFUSED);
            }
            assert_int_not_equal(state.phase, PHASE_OVER);
        }
    }
    int32_t seconds = state.tick / TICKS_PER_SECOND;
    for (int32_t i = 0; i < tutorial->lesson_count; i++) {
        const Until until = tutorial->lessons[i].until;
        if (until == UNTIL_NEXT || until == UNTIL_PLAYED) {
            seconds += (int32_t)strlen(tutorial->lessons[i].say) / 15 + 2; // to read it and act
        }
        guided_plays -= until == UNTIL_PLAYED;
    }
    assert_int_equal(guided_plays, 0);
    assert_int_equal(state.armies[SIDE_RED].crowns, 0);
    assert_in_range(seconds, 90, 150);
}

TEST(a_wrong_campaign_file_is_named_and_built_in_entries_yield_to_a_mod) {
    const char text[] =
        "[puzzle p]\nname = P\nhand = zap\nelixir = 2\npush = 0 yeti 5 9\nsolution = 1 zap 5 9\n";
    Faults faults = {0};
    Ini ini = {0};
    assert_true(ini_parse(&ini, "f", text, strlen(text), &faults));
    Campaign *lenient = campaign_from_ini(&ini, shipped_rules(), false, &faults);
    assert_int_equal(lenient->puzzle_count + faults.count, 0);
    free(lenient);
    assert_null(campaign_from_ini(&ini, shipped_rules(), true, &faults));
    assert_true(text_starts_with(faults.items[0].message, "f:5: unknown card 'yeti'"));
    ini_free(&ini);
}

TEST(a_push_that_could_not_land_is_a_fault) {
    const char text[] =
        "[puzzle p]\nname = P\nhand = zap\nelixir = 2\npush = 0 knight 5 6\nsolution = 1 zap 5 9\n";
    Faults faults = {0};
    Ini ini = {0};
    assert_true(ini_parse(&ini, "f", text, strlen(text), &faults));
    assert_null(campaign_from_ini(&ini, shipped_rules(), true, &faults));
    assert_true(text_starts_with(faults.items[0].message, "f:5: knight cannot land there"));
    ini_free(&ini);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ladder_has_twelve_opponents_of_rising_skill),
        cmocka_unit_test(each_puzzle_is_lost_by_waiting_and_won_by_its_solution_even_a_little_late),
        cmocka_unit_test(a_pupil_who_does_as_told_finishes_the_tutorial_unharmed),
        cmocka_unit_test(a_wrong_campaign_file_is_named_and_built_in_entries_yield_to_a_mod),
        cmocka_unit_test(a_push_that_could_not_land_is_a_fault),
    };
    return cmocka_run_group_tests(tests, load, release);
}
