// What `check` says of lists of steps: those that do nothing, and those that are too much work.
#include "support/testing.h"

#include <string.h>

#include "content/rules_text.h"
#include "support/shipped.h"

static Rules rules;

#define FIRST_RELEASE "tests/release/1.0/data"

static Faults load_with(const char *folder, const char *extra) {
    Faults faults = {0};
    Ini ini = {0};
    assert_true(data_read((DataSource){.folder = folder}, "rules", &ini, &faults));
    assert_true(ini_parse(&ini, "x", extra, strlen(extra), &faults));
    const bool loaded = rules_from_ini(&ini, &rules, &faults);
    assert_int_equal(loaded, faults.count == 0);
    ini_free(&ini);
    return faults;
}

typedef struct {
    const char *text;
    const char *fault; // a part of it; NULL for none
} Case;

static void assert_cases(const Case *cases, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const Faults faults = load_with(NULL, cases[i].text);
        const char *wanted = cases[i].fault;
        if (wanted == NULL ? faults.count > 0 : strstr(faults.items[0].message, wanted) == NULL) {
            fail_msg("%s\ngave \"%s\"", cases[i].text, faults.items[0].message);
        }
    }
}

#define SPELL "[card c]\ncost = 1\non_cast = "
#define TROOP "[unit u]\nlike = knight\n"
#define BUILDING "[unit u]\nlike = cannon\n"

TEST(a_step_that_can_do_nothing_where_it_stands_is_named) {
    static const Case cases[] = {
        {SPELL "damage 5", "x:3: in c.cast, step 1 (damage) does nothing: there is no target"},
        {SPELL "area 2 | wait 1 | damage 5", "step 1 (area) does nothing: no step after it acts"},
        {SPELL "area 2 | damage 5 | wait 1", "step 3 (wait) does nothing: no step follows"},
        {SPELL "area 2 | damage 0", "step 2 (damage) does nothing: its figure is 0"},
        {SPELL "area 2 hits=none | damage 5", "it hits none"},
        {SPELL "area 2 hits=buildings | push 1", "only buildings are hit"},
        {SPELL "area 2 hits=buildings | damage 1 | heal 1", "its area has none"},
        {SPELL "chain 2 range=3 | damage 1 | heal 1", "no troop here to help"},
        {SPELL "fly speed=5 | area 2 | damage 5", "put from_king before it"},
        {SPELL "vanish", "no living unit"},
        {SPELL "area 2 | taunt 1", "no living unit"},
        {SPELL "launch e\n[effect e]\nsteps = stun 1", "x:5: in e, step 1 (stun)"},
        {TROOP "on_deploy = damage 5", "in u.deploy, step 1 (damage)"},
        {TROOP "on_deploy = dash speed=5 | heal 1", "(dash) does nothing: there is no target"},
        {TROOP "on_death = heal 5", "no troop here to help"},
        {TROOP "on_attack = strongest 2 | damage 5", "put an area before it"},
        {BUILDING "on_attack = leap speed=5 | damage 5", "a building cannot move"},
        {BUILDING "on_attack = shield 5", "no troop here to help"},
        {"[unit u]\nlike = giant\non_attack = push 1", "only buildings are hit"},

        {TROOP "on_death = damage 5", NULL},
        {TROOP "on_attack = damage 5 | heal 5 | vanish", NULL},
        {SPELL "area 2 | elixir 1 | heal 5", NULL},
        {"[effect unused]\nsteps = damage 5", NULL},
        {SPELL "from_king | launch e\n[effect e]\nsteps = fly speed=5 | spawn bat", NULL},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static const char hook_and_grave[] =
    "[unit hook]\nlike = knight\nrange = 6\non_attack = home speed=20 | pull 5 | damage 100\n"
    "[card grave]\ncost = 5\non_cast = pulse count=15 every=0.5 | area radius=4 | spawn skeleton\n";

TEST(idle_steps_that_the_first_release_accepted_load_with_a_warning_that_names_the_cure) {
    assert_int_equal(load_with(FIRST_RELEASE, "").warning_count, 0);
    const Faults old = load_with(FIRST_RELEASE, hook_and_grave);
    assert_int_equal(old.count, 0);
    assert_int_equal(old.warning_count, 2);
    assert_contains(old.warnings[0].text, "x:4: warning: in hook.attack, step 2 (pull)");
    assert_contains(old.warnings[0].text, "knock_from_source = yes");
    assert_contains(old.warnings[1].text, "scatter = yes");

    const Faults now = load_with(NULL, hook_and_grave);
    assert_int_equal(now.count + now.warning_count, 0);
}

TEST(mistakes_in_the_newer_keys_are_named) {
    static const Case cases[] = {
        {SPELL "echo | elixir 1", "echo must be the only step of an on_cast"},
        {TROOP "on_death = echo", "echo must be the only step of an on_cast"},
        {SPELL "elixir 1\non_ability = heal 1", "only a card of one troop can have an ability"},
        {"[card c]\nlike = archers\non_ability = heal 1", "only a card of one troop"},
        {TROOP "hides = yes", "only a building that attacks"},
        {TROOP "on_special = damage 1", "needs a special_range"},
        {TROOP "special_range = 9\non_special = damage 1", "further than the unit can see"},
        {TROOP "gather_range = 3", "needs a gather_limit"},
        {TROOP "on_timer = raise u\ntimer = 1", "spawns or launches itself without end"},
        {"[mode m]\nlike = royale\ndeal = fixed\ndeck_size = 2\nhand_size = 2\ndeck = lich, "
         "paladin",
         "at most one champion"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

#define CHAINS "chain count=16 range=40 | slow 1% time=1 | "

static const char storm[] = "[effect zz]\nsteps = pulse count=600 every=0.034 | " CHAINS CHAINS
                            "\n" SPELL "pulse count=600 every=0.034 | launch zz\n";

TEST(too_much_work_is_refused_and_pulses_count_towards_offspring) {
    static const Case cases[] = {
        {storm, "x:5: c.cast can take more work in one tick than a side may do"},
        {SPELL "pulse count=600 every=1 | spawn skeleton count=2",
         "more than 2000 units and shots"},
        {SPELL "pulse count=600 every=1 | spawn skeleton", NULL},
    };
    assert_cases(cases, COUNT_OF(cases));
    assert_int_equal(load_with(FIRST_RELEASE, storm).count, 1);
}

static void reread(const char *more, Rules *stored) {
    Text text = {0};
    rules_to_text(&rules, &text);
    text_add(&text, more);
    assert_true(rules_from_text(text.bytes, text.size, stored, NULL));
    text_free(&text);
}

TEST(every_new_match_is_under_the_limit_on_work_and_stored_ones_play_as_they_did) {
    static Rules stored;
    Error error;
    assert_true(shipped_rules()->work_limited);
    load_with(FIRST_RELEASE, SPELL "elixir 1");
    reread("", &stored);
    assert_true(rules.work_limited && stored.work_limited);

    load_with(FIRST_RELEASE, "");
    reread("", &stored);
    assert_false(stored.work_limited);
    assert_true(rules_check_work(&stored, NULL));

    reread(SPELL "elixir 1", &stored);
    const uint64_t hash = rules_hash(&stored);
    assert_false(stored.work_limited);
    assert_false(rules_check_work(&stored, NULL));
    assert_true(rules_limit_work(&stored, NULL) && rules_check_work(&stored, NULL));
    assert_int_equal(rules_hash(&stored), hash);

    reread(storm, &stored);
    assert_false(rules_limit_work(&stored, &error));
    assert_contains(error.message, "too slow to play by: c.cast");
    assert_false(rules_check_work(&stored, NULL));
}

TEST(every_kind_of_step_has_its_row_and_the_shipped_rules_use_it) {
    const Rules *shipped = shipped_rules();
    for (int32_t kind = 0; kind < STEP_KIND_COUNT; kind++) {
        assert_non_null(step_type((StepKind)kind)->name);
        int32_t uses = 0;
        for (int32_t effect = 0; effect < shipped->effect_count; effect++) {
            uses += effect_find(shipped, effect, (StepKind)kind) != NULL;
        }
        // The expedition's tests look for these three in its battles.
        assert_true(uses > 0 || kind == STEP_TO || kind == STEP_HINDERED || kind == STEP_SIGN);
    }
}

TEST(a_summary_counts_pulses_through_what_is_launched) {
    load_with(NULL, SPELL "from_king | fly speed=8 | wait 1 | pulse count=3 every=2 | launch e\n"
                          "[effect e]\nsteps = pulse count=2 every=1 | area 2.5 hits=air | "
                          "damage 10 towers=50% | stun 1 | spawn bat count=2");
    const int32_t cast = rules_find_effect(&rules, "c.cast");
    const EffectSummary *sum = &rules.effects[cast].summary;
    const int32_t found[] = {sum->damage, sum->tower_damage, sum->hits,  sum->spawned, sum->stop,
                             sum->splash, sum->flight,       sum->delay, sum->lasts};
    const int32_t expected[] = {60, 30, 6, 12, 30, 2500, 8000, 30, 180};
    assert_memory_equal(found, expected, sizeof expected);
    assert_int_equal(sum->damaged, REACH_AIR);
    assert_int_equal(effect_zone(&rules, cast, 0)->distance, 2500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_that_can_do_nothing_where_it_stands_is_named),
        cmocka_unit_test(
            idle_steps_that_the_first_release_accepted_load_with_a_warning_that_names_the_cure),
        cmocka_unit_test(mistakes_in_the_newer_keys_are_named),
        cmocka_unit_test(too_much_work_is_refused_and_pulses_count_towards_offspring),
        cmocka_unit_test(
            every_new_match_is_under_the_limit_on_work_and_stored_ones_play_as_they_did),
        cmocka_unit_test(every_kind_of_step_has_its_row_and_the_shipped_rules_use_it),
        cmocka_unit_test(a_summary_counts_pulses_through_what_is_launched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
