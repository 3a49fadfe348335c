#define _XOPEN_SOURCE 700

#include "support/testing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "content/art.h"
#include "content/campaign.h"
#include "content/mod_report.h"
#include "content/sounds.h"
#include "os/folder.h"
#include "support/scratch.h"
#include "support/shipped.h"

#define NEW_CARD(id) "[card " id "]\ncost = 1\nunit = knight\n"

static Mod *mod_of(const char *id, const char *path, const char *text, Faults *faults) {
    return mod_make(id, &(ModFile){path, (const uint8_t *)text, strlen(text)}, 1, faults);
}

static DataSource source_of(const char *first, const char *second) {
    DataSource source = {.mod_count = second == NULL ? 1 : 2};
    for (int32_t i = 0; i < source.mod_count; i++) {
        source.mods[i] = mod_of(i == 0 ? "a" : "b", "x.ini", i == 0 ? first : second, &(Faults){0});
        assert_non_null(source.mods[i]);
    }
    return source;
}

static void release(DataSource source) {
    for (int32_t i = 0; i < source.mod_count; i++) {
        mod_release(source.mods[i]);
    }
}

// The content outlives the source's own holds.
static Content *content_of(const char *first, const char *second) {
    const DataSource source = source_of(first, second);
    Faults faults = {0};
    Content *content = content_load(source, &faults);
    release(source);
    assert_string_equal(faults.items[0].message, "");
    return content;
}

static void load_all(DataSource source, Faults *faults) {
    Content *content = content_load(source, faults);
    if (content != NULL) {
        art_free(art_load(source, &content->rules, faults));
        sounds_free(sounds_load(source, &content->rules, faults));
    }
    if (content != NULL && mod_has_part(source.mods[0], "campaign")) {
        free(campaign_load(source, &content->rules, faults));
    }
    if (content != NULL && mod_has_part(source.mods[0], "bots")) {
        Ini bots = {0};
        data_read(source, "bots", &bots, faults);
        ini_free(&bots);
    }
    content_free(content);
    mod_name_causes(source, faults);
}

// The first fault, or else the first warning.
static Message complaint(const char *path, const char *text) {
    Faults faults = {0};
    Mod *mod = mod_of("m", path, text, &faults);
    if (mod != NULL) {
        load_all((DataSource){.mod_count = 1, .mods = {mod}}, &faults);
    }
    mod_release(mod);
    return faults.count > 0 ? message_of("%s", faults.items[0].message) : faults.warnings[0];
}

#define ASSERT_SAYS(path, lines, words) assert_contains(complaint(path, lines).text, words)
#define ASSERT_SOUND(path, lines) assert_string_equal(complaint(path, lines).text, "")

static int32_t health_of(const Content *content, const char *unit) {
    return content->rules.units[rules_find_unit(&content->rules, unit)].health;
}

TEST(later_mods_win_or_build_on_the_earlier) {
    Content *content = content_of("[unit knight]\nhealth = 2000\n[unit giant]\nhealth = 7",
                                  "[unit knight]\nhealth *= 150%\n[unit giant]\nhealth = 9");
    assert_int_equal(health_of(content, "knight"), 3000);
    assert_int_equal(health_of(content, "giant"), 9);
    assert_int_equal(health_of(content, "goblin"), health_of(shipped_content(), "goblin"));

    ModOverlaps overlaps;
    mod_find_overlaps(content->source, NULL, &overlaps);
    assert_int_equal(overlaps.count, 2);
    assert_true(overlaps.items[0].combines && !overlaps.items[1].combines);
    assert_string_equal(overlaps.items[1].key, "[unit giant] health");
    assert_string_equal(overlaps.items[1].earlier_place, "a/x.ini:4");
    assert_string_equal(overlaps.items[1].later_place, "b/x.ini:4");
    content_free(content);
}

TEST(mods_that_agree_or_keep_apart_do_not_overlap) {
    const DataSource source = source_of("[unit knight]\nhealth = 9\nmass = 1\n" NEW_CARD("elf"),
                                        "[unit knight]\nhealth = 9\narmour = 1\nmass -= 0");
    ModOverlaps overlaps;
    mod_find_overlaps(source, source.mods[0], &overlaps);
    assert_int_equal(overlaps.count, 1);
    ModChanges changes = {0};
    mod_list_changes(source, source.mods[0], &changes);
    assert_string_equal(text_string(&changes.added), "Cards: elf\n");
    assert_string_equal(text_string(&changes.changed), "[unit knight]\n  health = 9\n  mass = 1\n");
    mod_changes_free(&changes);
    release(source);
}

TEST(a_deck_code_holds_whatever_else_is_on_and_in_whichever_order) {
    static const char ids[] = "elf,orc,knight,zap,giant,archers,wizard,cannon";
    Content *first = content_of(NEW_CARD("elf"), NEW_CARD("orc"));
    Content *second = content_of(NEW_CARD("imp") NEW_CARD("orc"), NEW_CARD("elf"));
    Deck deck;
    char code[DECK_CODE_SIZE];
    char read[DECK_IDS_SIZE];
    assert_true(deck_parse(&first->rules, NULL, 0, ids, &deck, NULL));
    deck_to_code(&first->rules, &first->decks, &deck, code);
    assert_true(deck_from_code(&second->rules, &second->decks, code, &deck, NULL));
    deck_to_ids(&second->rules, &deck, read);
    assert_string_equal(read, ids);
    assert_false(deck_from_code(shipped_rules(), &shipped_content()->decks, code, &deck, NULL));
    ASSERT_SAYS("decks.ini", "[codes]\nelf = 0",
                "m/decks.ini:2: warning: a mod's [codes] go unused");
    content_free(first);
    content_free(second);
}

TEST(built_in_decks_and_puzzles_adapt_but_a_mods_own_are_faulted) {
    Content *content = content_of("[card knight]\nset = shelved", NULL);
    assert_int_equal(content->decks.preset_count, shipped_content()->decks.preset_count);
    Faults faults = {0};
    Campaign *campaign = campaign_load(content->source, &content->rules, &faults);
    assert_true(campaign != NULL && campaign->puzzle_count > 0 && faults.count == 0);
    free(campaign);
    content_free(content);

    const char *texts[] = {"[card knight]\nset = shelved", "[deck mine]\nname = Mine\ncards = elf",
                           "[opponent me]\nname = Me\nlevel = easy\ncards = elf"};
    const char *paths[] = {"rules.ini", "decks/d.ini", "campaign.ini"};
    for (int32_t i = 1; i < COUNT_OF(paths); i++) {
        const ModFile files[] = {{paths[0], (const uint8_t *)texts[0], strlen(texts[0])},
                                 {paths[i], (const uint8_t *)texts[i], strlen(texts[i])}};
        faults = (Faults){0};
        const DataSource source = {.mod_count = 1, .mods = {mod_make("m", files, 2, &faults)}};
        load_all(source, &faults);
        assert_int_equal(faults.count, 1);
        assert_contains(faults.items[0].message, paths[i]);
        release(source);
    }
}

TEST(a_slip_is_named_with_its_mod_file_and_line) {
    ASSERT_SAYS("x.ini", "[unit knigth]\nhealth = 9",
                "m/x.ini:1: there is no [unit knigth] to change; did you mean 'knight'?");
    ASSERT_SAYS("x.ini", "[card firebal]\ncost += 1", "did you mean 'fireball'?");
    ASSERT_SAYS("x.ini", "[unit skeleton_army]\nhealth = 9", "did you mean 'skeleton_soldier'?");
    ASSERT_SAYS("rules/x.ini", "[unit knight]\n\nhealth *= 0",
                "m/rules/x.ini:3: health must be from 1");
    ASSERT_SAYS("x.ini", "[unit knight]\nmass = 1\nmass = 2", "x.ini:3: duplicate key 'mass'");
    ASSERT_SAYS("x.ini", "\n[unit knight]\nhit_every = 0.1",
                "m/x.ini:2: wind_up must not be longer");
    ASSERT_SAYS("x.ini", "[unit knight]\nglyph = N", "x.ini:2: 'glyph' is art");
    ASSERT_SAYS("x.ini", "[deck d]\nname = D", "[deck] belongs in decks.ini");
    ASSERT_SAYS("art/x.ini", "[mode royale]\ntime = 9", "[mode] belongs in rules.ini");
    ASSERT_SAYS("rules/x.ini", "[mod]\nname = M", "belongs in a file at the top");
    ASSERT_SAYS("sounds/x.ini", "", "a mod has no folder 'sounds'; did you mean 'sound'?");
    ASSERT_SAYS("Art.INI", "[unit knigth]\nglyph = N", "the rules have no unit 'knigth'");
    ASSERT_SAYS("sound.ini", "[sound elf.play]\nlike = bow", "the rules have no card named");
    ASSERT_SAYS("x.ini", "[mod]\nformat = 2\nnovelty = 1",
                "x.ini:2: this mod has format 2, from a newer");
    ASSERT_SAYS("x.ini", "[unit elf]\nhealth = 9",
                "x.ini:1: warning: [unit elf] is new, and nothing");
    ASSERT_SAYS("x.ini", "[arena lawn]\nlike = meadow", "'arenas += lawn'");
    ASSERT_SAYS("bots.ini", "[bot hard]", "m/bots.ini:1: warning: a mod's bots play only in");
    ASSERT_SOUND("x.ini", "[card knights]\ncost = 5\nunit = knights\n[unit knights]\nhealth = 9");
}

#define BYSTANDERS "[unit archer]\nhealth = 9\n[card zap]\ncost = 3\n" // four lines

TEST(a_fault_at_a_built_in_line_names_the_mods_line_behind_it) {
    ASSERT_SAYS("x.ini", BYSTANDERS "[unit quick]\nlike = knight\nhit_every = 0.1",
                "longer than hit_every (the likely cause is m/x.ini:7)");
    ASSERT_SAYS("x.ini", BYSTANDERS "[unit princess_tower]\ntower = none",
                "(the likely cause is m/x.ini:6)");
    ASSERT_SAYS("x.ini", BYSTANDERS "[card tank]\nname = T\nset = none",
                "(the likely cause is m/x.ini:7)");
    ASSERT_SAYS("x.ini", BYSTANDERS "[game]\nscatter = no", "(the likely cause is m/x.ini:6)");
    assert_null(strstr(complaint("x.ini", "[unit knight]\nhealth = 0").text, "cause"));
}

TEST(a_glyph_without_a_size_is_scaled_from_its_footprint) {
    static const char rules[] = "[unit elf]\nhealth = 9\nsize = 2\n[unit imp]\nlike = elf\n"
                                "[unit orc]\nhealth = 9";
    static const char looks[] = "[unit imp]\nsize *= 150%\n[unit orc]\nsize += 6\n"
                                "[unit elf]\nsize = 10\nsize *= 2";
    const ModFile files[] = {{"rules.ini", (const uint8_t *)rules, strlen(rules)},
                             {"art.ini", (const uint8_t *)looks, strlen(looks)}};
    Faults faults = {0};
    const DataSource source = {.mod_count = 1, .mods = {mod_make("m", files, 2, &faults)}};
    Art *art = art_load(source, NULL, &faults);
    assert_string_equal(faults.items[0].message, "");
    assert_int_equal(art_find_unit(art, "imp")->size, 3 * ART_PIXELS);
    assert_int_equal(art_find_unit(art, "orc")->size, ART_PIXELS + 6);
    assert_int_equal(art_find_unit(art, "elf")->size, 20);
    art_free(art);
    release(source);
}

TEST(built_in_sounds_can_be_changed_to_name_a_mods_new_ones) {
    ASSERT_SOUND("sound.ini", "[sound tuba]\nlayer = saw 440\n[sound harp]\nlike = tuba\n"
                              "[phrase oom]\nnotes = c3\n[part menu.harp]\nsound = tuba\n"
                              "notes = oom*2 oom+5");
    ASSERT_SAYS("sound.ini", "[sound a]\nlike = sword\n[sound sword]\nlike = a", "comes before");
}

TEST(a_mods_names_are_safe_for_files_and_its_size_is_bounded) {
    static const char *const paths[] = {"../x.ini",  "/x.ini",  "art/../x.ini", "art/a/x.ini",
                                        "a\\x.ini",  "c:x.ini", "nul.ini",      "art/COM¹.ini",
                                        "x.ini.exe", ".x.ini",  "a\n.ini",      ""};
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        Faults faults = {0};
        assert_null(mod_of("m", paths[i], "", &faults));
        assert_int_equal(faults.count, 1);
    }
    static const char *const ids[][2] = {{"./../a", "_.._a"}, {"..", "mod"},
                                         {"Con", "_Con"},     {"Zoë.INI", "Zoë"},
                                         {"a.ini. ", "a"},    {"con.ini", "_con"}};
    for (int32_t i = 0; i < COUNT_OF(ids); i++) {
        assert_string_equal(mod_id_of(ids[i][0]).text, ids[i][1]);
    }
    Faults faults = {0};
    const ModFile halves[] = {{"a.ini", NULL, MAX_MOD_BYTES}, {"b.ini", NULL, 1}};
    assert_null(mod_make("m", halves, 2, &faults));
    assert_contains(faults.items[0].message, "at most 1048576 bytes");
}

TEST(a_folder_a_file_and_an_unpacked_archive_are_all_mods) {
    const Scratch scratch = scratch_create();
    static const char text[] = "[mod]\nname = Tough\n[unit knight]\nhealth = 2000\n";
    scratch_write_text(&scratch, "one/notes.txt", "passed over");
    scratch_write_text(&scratch, "one/one.ini", text);
    scratch_write_text(&scratch, "zipped/one/one/one.ini", text);
    static const char *const paths[] = {"one", "one/", "one/one.ini", "zipped/one"};
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        Mod *mod = mod_open(scratch_path(&scratch, paths[i]).text, true, &(Faults){0});
        assert_non_null(mod);
        assert_string_equal(mod->id, "one");
        assert_string_equal(mod->name, "Tough");
        assert_int_equal(mod->file_count, 1);
        mod_release(mod);
    }
    scratch_remove(&scratch);
}

TEST(a_mod_may_be_reached_by_a_link_but_holds_none) {
    const Scratch scratch = scratch_create();
    scratch_write_text(&scratch, "private/keys.ini", "[bot hard]");
    static const char *const links[][3] = {{"a", "a/bots.ini", "private/keys.ini"},
                                           {"b", "b/bots/x.ini", "private/keys.ini"},
                                           {"c", "c/bots", "private"},
                                           {"d", "d/d", "private"},
                                           {"e", "e", "private"}};
    for (int32_t i = 0; i < COUNT_OF(links); i++) {
        const OsPath path = scratch_path(&scratch, links[i][1]);
        assert_true(os_folder_make(os_path_parent(path.text).text, NULL));
        assert_int_equal(symlink(scratch_path(&scratch, links[i][2]).text, path.text), 0);
        Faults faults = {0};
        Mod *mod = mod_open(scratch_path(&scratch, links[i][0]).text, true, &faults);
        assert_int_equal(mod != NULL, i == COUNT_OF(links) - 1);
        assert_contains(faults.items[0].message, mod != NULL ? "" : "is a link");
        mod_release(mod);
    }
    scratch_remove(&scratch);
}

TEST(a_folder_with_too_many_files_of_any_kind_is_refused) {
    const Scratch scratch = scratch_create();
    const OsPath file = scratch_write_text(&scratch, "m/m.ini", "");
    for (int32_t i = 0; i < 4096 - 8; i++) {
        const OsPath name = scratch_path(&scratch, message_of("m/%d/%d", i % 8, i).text);
        assert_true(i >= 8 || os_folder_make(os_path_parent(name.text).text, NULL));
        assert_int_equal(link(file.text, name.text), 0);
    }
    Faults faults = {0};
    assert_null(mod_open(scratch_path(&scratch, "m").text, true, &faults));
    assert_contains(faults.items[0].message, "at most 4096 files of any kind");
    assert_int_equal(os_file_remove(scratch_path(&scratch, "m/0/0").text, NULL), OS_OK);
    Mod *mod = mod_open(scratch_path(&scratch, "m").text, true, &faults);
    assert_non_null(mod);
    mod_release(mod);
    scratch_remove(&scratch);
}

TEST(a_whole_copy_changes_nothing_and_is_told_of) {
    Faults faults = {0};
    const DataSource source = {.mod_count = 1, .mods = {mod_open("data", false, &faults)}};
    Content *content = content_load(source, &faults);
    assert_int_equal(content->rules_hash, shipped_content()->rules_hash);
    assert_int_equal(faults.warning_count, 1);
    assert_contains(faults.warnings[0].text, "this is a whole copy of the data");
    ModChanges changes = {0};
    mod_list_changes(source, source.mods[0], &changes);
    assert_int_equal(changes.added.size + changes.changed.size, 0);
    mod_changes_free(&changes);
    content_free(content);
    release(source);

    Mod *old = mod_open("tests/release/1.0/data", false, &faults);
    assert_null(content_load((DataSource){.mod_count = 1, .mods = {old}}, &faults));
    assert_int_equal(faults.count, 1);
    assert_contains(faults.items[0].message, "another version's data; play it with --data");
    mod_release(old);
}

TEST(the_examples_work_together_without_a_warning) {
    DataSource source = {0};
    source.mod_count = mod_examples(source.mods);
    assert_int_equal(source.mod_count, 2);
    Faults faults = {0};
    load_all(source, &faults);
    assert_string_equal(faults.items[0].message, "");
    assert_string_equal(faults.warnings[0].text, "");
    release(source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(later_mods_win_or_build_on_the_earlier),
        cmocka_unit_test(mods_that_agree_or_keep_apart_do_not_overlap),
        cmocka_unit_test(a_deck_code_holds_whatever_else_is_on_and_in_whichever_order),
        cmocka_unit_test(built_in_decks_and_puzzles_adapt_but_a_mods_own_are_faulted),
        cmocka_unit_test(a_slip_is_named_with_its_mod_file_and_line),
        cmocka_unit_test(a_fault_at_a_built_in_line_names_the_mods_line_behind_it),
        cmocka_unit_test(a_glyph_without_a_size_is_scaled_from_its_footprint),
        cmocka_unit_test(built_in_sounds_can_be_changed_to_name_a_mods_new_ones),
        cmocka_unit_test(a_mods_names_are_safe_for_files_and_its_size_is_bounded),
        cmocka_unit_test(a_folder_a_file_and_an_unpacked_archive_are_all_mods),
        cmocka_unit_test(a_mod_may_be_reached_by_a_link_but_holds_none),
        cmocka_unit_test(a_folder_with_too_many_files_of_any_kind_is_refused),
        cmocka_unit_test(a_whole_copy_changes_nothing_and_is_told_of),
        cmocka_unit_test(the_examples_work_together_without_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
