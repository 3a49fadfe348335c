#include "support/testing.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "content/figures.h"
#include "support/scratch.h"
#include "support/shipped.h"

static Rules rules;

// The smallest rules that pass. The cases below add to them, in a file called "x".
static const char base[] = "[game]\nformat = 1\ndrag = 8\n"
                           "[unit king]\nbody = building\nsize = 2\nhealth = 9\ntower = king\n"
                           "[unit man]\nhealth = 9\n"
                           "[card man]\ncost = 1\nunit = man\n"
                           "[arena yard]\nhome = 0 5 8 3\ntower = king 3 6\n"
                           "row = ........\nrow = ........\nrow = ........\nrow = ~~~..~~~\n"
                           "row = ~~~..~~~\nrow = ........\nrow = ........\nrow = ........\n"
                           "[mode game]\narenas = yard\ndeck_size = 1\nhand_size = 1\n"
                           "elixir_cap = 9\nelixir = 0 1\ntime = 60\n";

static Faults load_with(const char *extra) {
    Faults faults = {0};
    Ini ini = {0};
    ini_parse(&ini, "base", base, strlen(base), &faults);
    ini_parse(&ini, "x", extra, strlen(extra), &faults);
    const bool loaded = rules_from_ini(&ini, &rules, &faults);
    assert_int_equal(loaded, faults.count == 0);
    ini_free(&ini);
    return faults;
}

typedef struct {
    const char *text;
    const char *fault; // how it starts
} Case;

static void assert_faults(const Case *cases, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const Faults faults = load_with(cases[i].text);
        if (!text_starts_with(faults.items[0].message, cases[i].fault)) {
            fail_msg("%s\ngave \"%s\"", cases[i].text, faults.items[0].message);
        }
    }
}

#define UNIT "[unit u]\nhealth = 1\n"
#define SPELL "[card c]\ncost = 1\non_cast = "
#define ARENA "[arena a]\nlike = yard\n"
#define MODE "[mode m]\nlike = game\n"
#define GRASS "row = ........\n"

TEST(mistakes_in_keys_are_named) {
    static const Case cases[] = {
        {"[unit u]\nhelth = 1", "x:2: unknown key 'helth' for unit; did you mean 'health'?"},
        {"[crad c]", "x:1: unknown kind of section 'crad'; did you mean 'card'?"},
        {UNIT "Health = 2", "x:3: duplicate key 'health'; the first is on line 2"},
        {"[unit man]", "x:1: duplicate [unit man]; the first is at base:9"},
        {"[unit u]", "x:1: unit u needs 'health'"},
        {"[unit a b]", "x:1: the id in a heading must be one word"},
        {"[unit u]\nhealth = 0", "x:2: health must be from 1 to 100000, not 0"},
        {UNIT "speed = 6,5", "x:3: speed must be from 0 to 6, not 6,5"},
        {UNIT "body = sea", "x:3: body must be ground, air or building, not 'sea'"},
        {UNIT "ramp = 2,5 300%", "x:3: ramp lists pairs"},
        {"[card c]\ncost = 1\nunit = mann", "x:3: there is no [unit mann]; did you mean 'man'?"},
        {"[unit u]\nlike = v\n[unit v]\nlike = u", "x:2: 'like' goes in a circle"},
    };
    assert_faults(cases, COUNT_OF(cases));
}

TEST(units_and_cards_that_the_simulation_could_not_run_are_refused) {
    static const Case cases[] = {
        {UNIT "size = 4", "x:3: a troop's size is at most 3"},
        {UNIT "tower = king", "x:3: a tower needs"},
        {UNIT "body = building\nspeed = 1", "x:4: a building has no speed"},
        {UNIT "body = air\njumps = yes", "x:4: only ground troops jump"},
        {UNIT "body = air\nburrow_speed = 1", "x:4: only ground troops burrow"},
        {UNIT "min_range = 2\nrange = 2", "x:3: min_range must be below range"},
        {UNIT "wind_up = 2", "x:3: wind_up must not be longer"},
        {UNIT "hit_every = 0", "x:3: hit_every must be from 0.033"},
        {UNIT "on_timer = heal 1", "x:3: on_timer needs a timer"},
        {UNIT "ramp = 2 200%, 1 300%", "x:3: a ramp's times must rise"},
        {"[card c]\ncost = 1", "x:1: card c needs either"},
        {"[card c]\nlike = man\non_cast = damage 1", "x:1: card c needs either"},
        {"[card c]\ncost = 1\nunit = king", "x:3: a card cannot place a tower"},
        {"[card c]\nlike = man\nformation = 7 0", "x:3: formation must be from -6 to 6"},
        {SPELL "damage 1\nformation = 0 0, 1 0", "x:4: only troops have a formation"},
    };
    assert_faults(cases, COUNT_OF(cases));
}

TEST(steps_that_make_no_sense_or_never_end_are_refused) {
    static const Case cases[] = {
        {SPELL "damge 5", "x:3: unknown step 'damge'; did you mean 'damage'?"},
        {SPELL "area radius=2 damage 5", "x:3: 'damage' does not belong in this area step"},
        {SPELL "area raduis=2", "x:3: unknown key 'raduis' for area; did you mean 'radius'?"},
        {SPELL "area", "x:3: an area has either a radius or a size"},
        {SPELL "fly speed=0", "x:3: speed must be from 0.1 to 60"},
        {SPELL "slow 100% time=1", "x:3: by must be from 1 to 99%"},
        {SPELL "pulse count=2 every=1 | wait 1", "x:3: wait cannot follow pulse"},
        {SPELL "heal 1|heal 1|heal 1|heal 1|heal 1|heal 1|heal 1|heal 1|heal 1|heal 1|heal 1",
         "x:3: more than 10 steps"},
        {SPELL "spawn king", "x:3: king is a tower"},
        {"[effect e]\nsteps = launch e", "x:2: e spawns or launches itself without end"},
        {UNIT "on_death = launch e\n[effect e]\nsteps = spawn u",
         "x:5: e spawns or launches itself"},
        {UNIT
         "on_deploy = spawn v count=24\n[unit v]\nhealth = 1\non_death = spawn man count=24\n" SPELL
         "spawn u count=24",
         "x:9: c.cast leads to more than 2000"},
    };
    assert_faults(cases, COUNT_OF(cases));
}

TEST(unfair_or_closed_arenas_are_refused) {
    static const Case cases[] = {
        {ARENA GRASS GRASS "row = X.......\n" GRASS GRASS GRASS GRASS GRASS,
         "x:5: the arena is not symmetric"},
        {ARENA GRASS GRASS GRASS "row = ~~~~~~~~\nrow = ~~~~~~~~\n" GRASS GRASS GRASS,
         "x:1: arena a cannot be crossed"},
        {UNIT "size = 3", "base:14: arena yard cannot be crossed: a troop of size 3, such as u"},
        {ARENA GRASS "row = .........", "x:4: this row has 9 cells and the first has 8"},
        {ARENA "row = ...o....", "x:3: column 3 of the row is none of"},
        {ARENA GRASS, "x:3: an arena has at least 8 rows"},
        {ARENA "home = 0 3 8 5", "x:3: blue's home overlaps red's"},
        {ARENA "home = 1 5 8 3", "x:3: home reaches outside"},
        {ARENA "tower = king 7 6", "x:3: the tower or its pocket reaches outside"},
        {ARENA "tower = king 0 4", "x:3: the tower stands in water"},
        {ARENA "tower = king 3 3", "x:3: the tower overlaps"},
        {ARENA "tower = man 3 6", "x:3: this unit needs 'tower"},
        {ARENA "tower = king 0 6\ntower = king 3 6", "x:3: a side needs one king, not 2"},
    };
    assert_faults(cases, COUNT_OF(cases));
}

TEST(modes_that_cannot_be_dealt_or_finished_are_refused) {
    static const Case cases[] = {
        {MODE "deck_size = 2", "x:1: mode m needs 2 cards of the set royale, and there are 1"},
        {MODE "hand_size = 2", "x:3: hand_size is more than deck_size"},
        {MODE "deal = fixed", "x:3: a fixed deal needs 'deck'"},
        {MODE "deal = fixed\ndeck = man, man", "x:4: deck names man twice"},
        {MODE "deal = draft\ndraft_time = 9", "base:27: a draft needs an even deck_size"},
        {MODE "elixir_start = 10", "x:3: elixir_start is more than elixir_cap"},
        {MODE "elixir = 5 1", "x:3: elixir's times must start at 0 and rise"},
        {MODE "elixir = 0 2,8", "x:3: elixir lists pairs"},
        {MODE "time = 0", "x:3: a mode needs a time or an overtime"},
        {MODE "time = 1800\novertime = 1800\ndraft_time = 1",
         "x:3: draft_time, time and overtime come to more"},
    };
    assert_faults(cases, COUNT_OF(cases));
}

TEST(every_fault_is_reported_in_one_run) {
    assert_int_equal(load_with(UNIT "speed = x\nmass = 0\n" SPELL "boom").count, 3);
}

TEST(rules_from_a_newer_version_are_refused_as_such) {
    const char text[] = "[game]\nformat = 3\n[weather rain]\n";
    Error error;
    assert_false(rules_from_text(text, strlen(text), &rules, &error));
    assert_non_null(strstr(error.message, "format 3, from a newer version"));
}

TEST(like_copies_all_but_the_name_and_works_forwards) {
    assert_int_equal(load_with("[card ice_bear]\nlike = c\n[card c]\nname = C\ncost = 2\nunit = b\n"
                               "[unit b]\nlike = a\nrange = 3\non_death =\n"
                               "[unit a]\nhealth = 7\non_attack = damage 4\non_death = heal 1\n")
                         .count,
                     0);
    const Card *card = &rules.cards[rules_find_card(&rules, "ice_bear")];
    const UnitKind *unit = &rules.units[card->unit];
    assert_string_equal(card->name, "Ice Bear");
    assert_int_equal(card->cost, 2);
    assert_int_equal(unit->health, 7);
    assert_int_equal(unit->sight, 3 * CELL);
    assert_int_equal(unit->on_death, NONE);
    assert_string_equal(rules.effects[unit->on_attack].id, "b.attack");
}

static void assert_round_trip(const Rules *original) {
    static Rules again;
    Text text = {0};
    rules_to_text(original, &text);
    assert_true(rules_from_text(text.bytes, text.size, &again, NULL));
    assert_memory_equal(&again, original, sizeof again);
    text_free(&text);
}

static uint64_t hash_after_round_trip(const char *path) {
    OsBytes file;
    assert_int_equal(os_file_read(path, INI_MAX_BYTES, &file, NULL), OS_OK);
    assert_true(rules_from_text(file.bytes, file.size, &rules, NULL));
    assert_round_trip(&rules);
    os_bytes_free(&file);
    return rules_hash(&rules);
}

TEST(canonical_text_reads_back_as_the_same_rules) {
    assert_round_trip(shipped_rules());
    // Logs and peers compare these, so no release may change them for the same text.
    assert_int_equal(hash_after_round_trip("tests/fuzz/corpus/rules/every_key.ini"),
                     UINT64_C(0x03bebe95a832ab09));
    assert_int_equal(hash_after_round_trip("tests/fuzz/corpus/rules/uneven_sides.ini"),
                     UINT64_C(0x8d295673ae5e513e));
}

static uint64_t hash_with(const char *extra) {
    assert_int_equal(load_with(extra).count, 0);
    return rules_hash(&rules);
}

TEST(the_hash_follows_values_and_not_spelling) {
    const uint64_t plain =
        hash_with(UNIT "speed = 1.5\non_attack = area radius=2 hits=ground+air | slow 35% time=1");
    assert_int_equal(
        plain,
        hash_with("[UNIT U]\non_attack=AREA hits = air, ground radius = 2,0|slow time=1 by=35 %\n"
                  "size=1\nspeed=1,50\nhealth=01"));
    assert_int_not_equal(
        plain,
        hash_with(UNIT
                  "speed = 1.501\non_attack = area radius=2 hits=ground+air | slow 35% time=1"));
}

typedef enum {
    SAVED_CRLF_WITH_MARK,
    SAVED_UTF16,
    SAVED_SHOUTING_WITH_TABS,
} Saving;

static void add_as_saved(Text *text, const EmbeddedFile *file, Saving saving) {
    const char *const marks[] = {"\xEF\xBB\xBF", "\xFF\xFE", ""};
    text_add(text, marks[saving]);
    bool in_key = true;
    for (size_t i = 0; i + 1 < file->size; i++) { // without the last newline
        const char letter = (char)file->bytes[i];
        in_key = letter == '\n' || (in_key && letter != '=');
        if (saving == SAVED_UTF16) {
            text_add_bytes(text, (const char[]){letter, 0}, 2);
        } else if (letter == '\n') {
            text_add(text, saving == SAVED_CRLF_WITH_MARK ? "\r\n" : " \t\n\t");
        } else if (saving == SAVED_SHOUTING_WITH_TABS && in_key && letter >= 'a' && letter <= 'z') {
            text_format(text, "%c", letter - 'a' + 'A');
        } else {
            text_add_bytes(text, &letter, 1);
        }
    }
}

TEST(the_shipped_rules_have_one_hash_however_they_are_saved) {
    const char *const locales[] = {"de_DE.UTF-8", "tr_TR.UTF-8", "C.UTF-8"};
    const Scratch scratch = scratch_create();
    scratch_write_text(&scratch, "rules/._troops.ini", "left by macOS");
    scratch_write_text(&scratch, "rules/troops.ini.bak", "left by an editor");
    for (int32_t saving = 0; saving < COUNT_OF(locales); saving++) {
        for (const EmbeddedFile *file = embedded_data.files; file->path != NULL; file++) {
            Text text = {0};
            if (text_starts_with(file->path, "rules/")) {
                add_as_saved(&text, file, (Saving)saving);
                scratch_write(&scratch, file->path, text.bytes, text.size);
            }
            text_free(&text);
        }
        (void)setlocale(LC_ALL, locales[saving]); // where the machine has it
        Faults faults = {0};
        assert_true(rules_load((DataSource){.folder = scratch.root.text}, &rules, &faults));
        assert_int_equal(rules_hash(&rules), shipped_content()->rules_hash);
    }
    (void)setlocale(LC_ALL, "C");
    scratch_remove(&scratch);
}

TEST(figures_count_every_pulse_and_launch) {
    assert_int_equal(
        load_with(UNIT
                  "hit_every = 2\non_attack = damage 10 | launch e\n[card u]\ncost = 1\nunit = u\n"
                  "[effect e]\nsteps = pulse count=3 every=1 | area size=3x3 | damage 4")
            .count,
        0);
    const CardFigures figures = card_figures(&rules, rules_find_card(&rules, "u"));
    assert_int_equal(figures.damage, 22);
    assert_int_equal(figures.damage_per_second, 11);
    assert_int_equal(figures.splash, 1500);
    assert_int_equal(figures.hits, REACH_GROUND | REACH_BUILDINGS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_in_keys_are_named),
        cmocka_unit_test(units_and_cards_that_the_simulation_could_not_run_are_refused),
        cmocka_unit_test(steps_that_make_no_sense_or_never_end_are_refused),
        cmocka_unit_test(unfair_or_closed_arenas_are_refused),
        cmocka_unit_test(modes_that_cannot_be_dealt_or_finished_are_refused),
        cmocka_unit_test(every_fault_is_reported_in_one_run),
        cmocka_unit_test(rules_from_a_newer_version_are_refused_as_such),
        cmocka_unit_test(like_copies_all_but_the_name_and_works_forwards),
        cmocka_unit_test(canonical_text_reads_back_as_the_same_rules),
        cmocka_unit_test(the_hash_follows_values_and_not_spelling),
        cmocka_unit_test(the_shipped_rules_have_one_hash_however_they_are_saved),
        cmocka_unit_test(figures_count_every_pulse_and_launch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
