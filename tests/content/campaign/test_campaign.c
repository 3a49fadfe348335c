#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "bot/bot.h"
#include "content/art.h"
#include "content/sounds.h"
#include "support/pupil.h"
#include "support/puzzle_play.h"
#include "support/scratch.h"
#include "support/shipped.h"

static Campaign *campaign;

static int load(void **fixture) {
    (void)fixture;
    Faults faults = {0};
    campaign = campaign_load((DataSource){0}, shipped_rules(), &faults);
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

TEST(all_is_played_on_courtyard) {
    const int32_t courtyard = rules_find_arena(shipped_rules(), "courtyard");
    assert_int_equal(campaign->tutorial.venue.arena, courtyard);
    for (int32_t i = 0; i < campaign->opponent_count; i++) {
        assert_int_equal(campaign->opponents[i].venue.arena, courtyard);
    }
    for (int32_t i = 0; i < campaign->puzzle_count; i++) {
        assert_int_equal(campaign->puzzles[i].venue.arena, courtyard);
    }
}

// Progress is kept by id, and a rung opens when the one below is beaten.
static void expect_ids_of(const Campaign *earlier, const Campaign *later) {
    assert_true(later->opponent_count >= earlier->opponent_count);
    assert_true(later->puzzle_count >= earlier->puzzle_count);
    for (int32_t i = 0; i < earlier->opponent_count; i++) {
        assert_string_equal(later->opponents[i].id, earlier->opponents[i].id);
    }
    for (int32_t i = 0; i < earlier->puzzle_count; i++) {
        assert_string_equal(later->puzzles[i].id, earlier->puzzles[i].id);
    }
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
    const DataSource source = {.folder = mod->root.text};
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

// Each puzzle is lost by waiting and won by its solution, and a pupil gets through the tutorial.
static void expect_playable(const Campaign *adapted, const Rules *rules) {
    static Rules bent;
    for (const Puzzle *puzzle = adapted->puzzles; puzzle < adapted->puzzles + adapted->puzzle_count;
         puzzle++) {
        bent = *rules;
        puzzle_bend_rules(puzzle, &bent);
        assert_int_equal(puzzle_play(puzzle, &bent, NULL, NULL).verdict, PUZZLE_FAILED);
        assert_int_equal(puzzle_play(puzzle, &bent, &puzzle->solution, NULL).verdict,
                         PUZZLE_SOLVED);
    }
    for (int32_t i = 0; i < adapted->opponent_count; i++) {
        const Opponent *opponent = &adapted->opponents[i];
        assert_true(deck_check(rules, opponent->venue.mode, &opponent->deck, NULL));
    }
    static Schooling schooling;
    pupil_follow(&adapted->tutorial, rules, PUPIL_CENTRE, &schooling);
}

TEST(the_first_releases_progress_counts_here_and_under_its_rules_alone) {
    const Scratch mod = scratch_create();
    copy_first_release(&mod, "rules");
    Campaign *adapted = NULL;
    Content *content = load_mod(&mod, &adapted);
    copy_first_release(&mod, "campaign");
    Campaign *first = campaign_load(content->source, &content->rules, &(Faults){0});
    assert_int_equal(first->opponent_count + first->puzzle_count, 22);
    expect_ids_of(first, campaign);
    expect_ids_of(first, adapted);
    expect_playable(adapted, &content->rules);
    for (int32_t i = 0; i < first->puzzle_count; i++) {
        assert_int_equal(adapted->puzzles[i].allowed, first->puzzles[i].allowed);
    }
    // The lessons are in Meadow's lanes, as they were.
    const Lesson *lessons = adapted->tutorial.lessons;
    assert_int_equal(lessons[2].push.items[0].cell.x,
                     first->tutorial.lessons[2].push.items[0].cell.x);
    assert_memory_equal(&lessons[3].cells, &first->tutorial.lessons[3].cells, sizeof(CellRect));
    free(first);
    free(adapted);
    content_free(content);
    scratch_remove(&mod);
}

static const Puzzle *find_puzzle(const Campaign *within, const char *id) {
    for (int32_t i = 0; i < within->puzzle_count; i++) {
        if (strcmp(within->puzzles[i].id, id) == 0) {
            return &within->puzzles[i];
        }
    }
    return NULL;
}

TEST(the_spares_hints_are_true_by_the_first_releases_rules) {
    static const struct {
        const char *puzzle, *who, *whom;
        DeedKind kind;
        int32_t least;
    } claims[] = {
        {"detour", "hog_rider", "cannon", DEED_ATTACKS, 1},
        {"detour", "left", "hog_rider", DEED_ATTACKS, 2},
        {"pocket_change", "duelist", "skeleton", DEED_KILLS, 2},
        {"look_up", "musketeer", "balloon", DEED_HURTS, 2},
        {"crowd_control", "valkyrie", "skeleton_soldier", DEED_KILLS, 8},
        {"unhorsed", "zap", "bat", DEED_KILLS, 5},
        {"bargain", "fireball", "trio_musketeer", DEED_KILLS, 3},
        {"escort", "giant", "cannon", DEED_ATTACKS, 1},
        {"escort", "wizard", "knight", DEED_ATTACKS, 2},
        {"long_walk", "juggernaut", "archer", DEED_KILLS, 1},
        {"two_fronts", "timber", "goblin", DEED_KILLS, 3},
        {"avalanche", "beam_tower", "golem", DEED_KILLS, 1},
        {"avalanche", "necromancer", "valkyrie", DEED_ATTACKS, 1},
    };
    static Rules rules;
    static Chronicle chronicle;
    const Scratch mod = scratch_create();
    copy_first_release(&mod, "rules");
    Campaign *adapted = NULL;
    Content *content = load_mod(&mod, &adapted);
    for (int32_t i = 0; i < COUNT_OF(claims); i++) {
        const Puzzle *puzzle = find_puzzle(adapted, claims[i].puzzle);
        rules = content->rules;
        puzzle_bend_rules(puzzle, &rules);
        puzzle_play(puzzle, &rules, &puzzle->solution, &chronicle);
        if (chronicle_count(&chronicle, claims[i].who, claims[i].kind, claims[i].whom) <
            claims[i].least) {
            fail_msg("in %s, %s does too little to %s", puzzle->id, claims[i].who, claims[i].whom);
        }
    }
    free(adapted);
    content_free(content);
    scratch_remove(&mod);
}

TEST(retuned_rules_get_only_puzzles_that_can_be_won_and_lost) {
    static Rules rules;
    rules = *shipped_rules();
    rules.units[rules_find_unit(&rules, "balloon")].health += 300;
    rules.units[rules_find_unit(&rules, "duelist")].health = 1;
    const Scratch mod = scratch_create();
    scratch_copy(&mod, "rules", "data/rules");
    Campaign *adapted = campaign_load((DataSource){.folder = mod.root.text}, &rules, &(Faults){0});
    assert_true(find_puzzle(adapted, "look_up")->allowed >
                find_puzzle(campaign, "look_up")->allowed);
    assert_null(find_puzzle(adapted, "pocket_change"));
    assert_int_equal(adapted->puzzle_count, campaign->puzzle_count - 1);
    expect_playable(adapted, &rules);
    free(adapted);
    scratch_remove(&mod);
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
    Content *content = content_load((DataSource){.folder = mod.root.text}, &faults);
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
        cmocka_unit_test(all_is_played_on_courtyard),
        cmocka_unit_test(the_first_releases_progress_counts_here_and_under_its_rules_alone),
        cmocka_unit_test(the_spares_hints_are_true_by_the_first_releases_rules),
        cmocka_unit_test(retuned_rules_get_only_puzzles_that_can_be_won_and_lost),
        cmocka_unit_test(a_wrong_campaign_file_is_named_and_built_in_entries_yield_to_a_mod),
        cmocka_unit_test(a_push_that_could_not_land_is_a_fault),
        cmocka_unit_test(each_folder_of_the_first_release_loads_as_a_mod_alone_and_with_its_rules),
        cmocka_unit_test(
            rules_that_lack_cards_and_arenas_keep_the_presets_the_ladder_and_the_tutorial),
        cmocka_unit_test(moves_and_marks_that_a_tower_is_in_the_way_of_are_shifted),
    };
    return cmocka_run_group_tests(tests, load, release);
}
