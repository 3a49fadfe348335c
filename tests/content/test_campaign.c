#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "bot/bot.h"
#include "content/art.h"
#include "content/sounds.h"
#include "content/tutorial.h"
#include "support/puzzle_play.h"
#include "support/scratch.h"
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

static void copy_first_release(const Scratch *mod, const char *part) {
    OsPath original;
    assert_true(os_path_join(&original, "tests/release/1.0/data", part, NULL));
    scratch_copy(mod, part, original.text);
}

// All that `check` and the window load. The caller frees both.
static Content *load_mod(const Scratch *mod, Campaign **loaded) {
    const DataSource source = {mod->root.text};
    Faults faults = {0};
    Content *content = content_load(source, &faults);
    if (content != NULL) {
        art_free(art_load(source, &content->rules, &faults));
        sounds_free(sounds_load(source, &content->rules, &faults));
        *loaded = campaign_load(source, &content->rules, &faults);
    }
    if (faults.count > 0) {
        fail_msg("%s", faults.items[0].message);
    }
    return content;
}

static void expect_whole_campaign(const Campaign *adapted, int32_t lessons_lost) {
    assert_true(adapted->opponent_count >= 12);
    assert_int_equal(adapted->tutorial.lesson_count,
                     campaign->tutorial.lesson_count - lessons_lost);
    for (int32_t kind = 0; kind < DEMO_KIND_COUNT; kind++) {
        assert_true(adapted->demos[kind].length > 0);
    }
}

static void expect_first_presets(const Content *content) {
    static const char *const ids[] = {"starter", "beatdown", "cycle", "siege", "air",
                                      "bait",    "control",  "rush",  "split"};
    for (int32_t i = 0; i < COUNT_OF(ids); i++) {
        Deck deck;
        Error error;
        if (!deck_parse(&content->rules, &content->decks, 0, ids[i], &deck, &error)) {
            fail_msg("%s", error.message);
        }
    }
}

TEST(each_folder_of_the_first_release_loads_as_a_mod_alone_and_with_its_rules) {
    static const char *const parts[] = {"rules", "art", "sound", "decks", "campaign"};
    for (int32_t i = 1; i < 2 * COUNT_OF(parts); i++) {
        const Scratch mod = scratch_create();
        copy_first_release(&mod, parts[i / 2]);
        if (i % 2 == 0) {
            copy_first_release(&mod, "rules");
        }
        Campaign *loaded = NULL;
        Content *content = load_mod(&mod, &loaded);
        expect_first_presets(content);
        if (i == 1) {
            expect_whole_campaign(loaded, 0);
            assert_true(loaded->puzzle_count >= 10);
        }
        free(loaded);
        content_free(content);
        scratch_remove(&mod);
    }
}

static void replace_in(const Scratch *mod, const char *name, const char *old, const char *new) {
    OsBytes file = scratch_read(mod, name);
    Text before = {0};
    Text after = {0};
    text_add_bytes(&before, (const char *)file.bytes, file.size);
    const char *rest = text_string(&before);
    assert_contains(rest, old);
    for (const char *at = strstr(rest, old); at != NULL; at = strstr(rest, old)) {
        text_format(&after, "%.*s%s", (int)(at - rest), rest, new);
        rest = at + strlen(old);
    }
    text_add(&after, rest);
    scratch_write_text(mod, name, text_string(&after));
    text_free(&before);
    text_free(&after);
    os_bytes_free(&file);
}

TEST(rules_that_lack_cards_and_arenas_keep_the_presets_the_ladder_and_the_tutorial) {
    const Scratch mod = scratch_create();
    copy_first_release(&mod, "rules");
    replace_in(&mod, "rules/troops.ini", "gargoyle", "harpy");
    replace_in(&mod, "rules/troops.ini", "knight", "squire");
    replace_in(&mod, "rules/arenas.ini", "[arena causeway]", "[arena dyke]");
    replace_in(&mod, "rules/modes.ini", "causeway, ruins", "dyke");
    Campaign *adapted = NULL;
    Content *content = load_mod(&mod, &adapted);
    const Rules *rules = &content->rules;
    expect_first_presets(content);
    expect_whole_campaign(adapted, 1); // the one that teaches the Knight
    assert_string_equal(rules->cards[adapted->tutorial.deck.cards[0]].id, "squire");
    for (int32_t i = 0; i < adapted->opponent_count; i++) {
        assert_string_equal(rules->arenas[adapted->opponents[i].venue.arena].id, "meadow");
    }
    free(adapted);

    Faults faults = {0};
    copy_first_release(&mod, "campaign");
    assert_null(campaign_load(content->source, rules, &faults));
    copy_first_release(&mod, "decks");
    assert_null(content_load(content->source, &(Faults){0}));
    content_free(content);
    scratch_remove(&mod);
}

TEST(moves_and_marks_that_a_tower_is_in_the_way_of_are_shifted) {
    const char text[] = "[tutorial]\nname = T\narena = gone\n"
                        "cards = knight, archers, giant, fireball, musketeer, goblins, bats, zap\n"
                        "[lesson l]\npush = 0 knight 5 6\ncard = knight\ncells = 5 23 1 1\n"
                        "until = played\n";
    const Scratch mod = scratch_create();
    copy_first_release(&mod, "rules");
    Faults faults = {0};
    Content *content = content_load((DataSource){mod.root.text}, &faults);
    Ini ini = {0};
    assert_true(ini_parse(&ini, "f", text, strlen(text), &faults));
    Campaign *adapted = campaign_from_ini(&ini, &content->rules, false, &faults);
    const Lesson *lesson = &adapted->tutorial.lessons[0];
    assert_int_equal(adapted->tutorial.lesson_count, 1);
    assert_in_range(abs_i32(lesson->push.items[0].cell.y - 6), 1, 4);
    assert_int_equal(lesson->cells.width, 5);
    free(adapted);
    ini_free(&ini);
    content_free(content);
    scratch_remove(&mod);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ladder_has_twelve_opponents_of_rising_skill),
        cmocka_unit_test(each_puzzle_is_lost_by_waiting_and_won_by_its_solution_even_a_little_late),
        cmocka_unit_test(a_pupil_who_does_as_told_finishes_the_tutorial_unharmed),
        cmocka_unit_test(a_wrong_campaign_file_is_named_and_built_in_entries_yield_to_a_mod),
        cmocka_unit_test(a_push_that_could_not_land_is_a_fault),
        cmocka_unit_test(each_folder_of_the_first_release_loads_as_a_mod_alone_and_with_its_rules),
        cmocka_unit_test(
            rules_that_lack_cards_and_arenas_keep_the_presets_the_ladder_and_the_tutorial),
        cmocka_unit_test(moves_and_marks_that_a_tower_is_in_the_way_of_are_shifted),
    };
    return cmocka_run_group_tests(tests, load, release);
}
