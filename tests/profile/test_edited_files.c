// Profile files as players, power cuts and other copies of the game leave them.
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "online/desync.h"
#include "profile/internal.h"
#include "profile_rig.h"
#include "support/testing.h"

#define DESYNC "desync-1798200000-blue.state"
#define DECKS_TOP "# Your decks. In [chosen], deck = 0 means the preset.\n"

static void assert_file_has(const Scratch *scratch, const char *name, const char *part) {
    OsBytes file = scratch_read(scratch, name);
    if (strstr((const char *)file.bytes, part) == NULL) {
        fail_msg("no\n%s\nin\n%s", part, (const char *)file.bytes);
    }
    os_bytes_free(&file);
}

static void assert_tally(const Tally *tally, Tally expected) {
    assert_memory_equal(tally, &expected, sizeof expected);
}

TEST(one_bad_value_in_the_record_or_a_deck_drops_only_that_value) {
    const Scratch scratch = scratch_create();
    scratch_write_text(&scratch, "record.ini",
                       "[opponent 1]\nname = Easy bot\nwins = 9\nlosses = O\ndraws = 2\n"
                       "[opponent 2]\nnaem = Bo\nwins = 3\n");
    scratch_write_text(&scratch, "decks.ini", "[deck 2]\ncards = a, b?, c\nname = Mine\n");
    for (int32_t start = 0; start < 2; start++) {
        Profile *profile = profile_in(&scratch);
        assert_warnings(profile, start == 0 ? 2 : 0, "the rest of it is kept");
        const TallyList *opponents = &profile_record(profile)->opponents;
        assert_tally(&opponents->items[0], (Tally){"Easy bot", 9, 0, 2, 0, 0});
        assert_tally(&opponents->items[1], (Tally){"Others", 3, 0, 0, 0, 0});
        assert_memory_equal(&profile_decks(profile)->slots[1],
                            (&(SavedDeck){"Mine", 2, {"a", "c"}}), sizeof(SavedDeck));
        profile_close(profile);
    }
    scratch_remove(&scratch);
}

TEST(the_sound_lines_after_a_hundred_bad_ones_are_kept) {
    const Scratch scratch = scratch_create();
    Text text = {0};
    for (int number = 1; number <= 50; number++) {
        text_format(&text, "[opponent %d]\n// a note\nlosses = O\nname = P%d\nwins = 1\n", number,
                    number);
    }
    scratch_write_text(&scratch, "record.ini", text.bytes);
    Profile *profile = profile_in(&scratch);
    assert_warnings(profile, 1, "(and 99 more)");
    assert_tally(&profile_record(profile)->opponents.items[49], (Tally){"P50", 1, 0, 0, 0, 0});
    text_free(&text);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(an_edit_with_a_typo_under_a_running_game_keeps_its_sound_lines) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    scratch_write_text(&scratch, "decks.ini", "[deck 5]\nname = Typed\ncards = a\noops\n");
    set_deck(profile, 0, "Built");
    assert_true(profile_save(profile));
    assert_warnings(profile, 1, "decks.ini:4:");
    assert_file_has(&scratch, "decks.ini", "[deck 1]\nname = Built\n");
    assert_file_has(&scratch, "decks.ini", "[deck 5]\nname = Typed\n");
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(zeros_after_a_power_cut_cost_nothing) {
    static const char *const names[] = {"settings.ini", "decks.ini", "progress.ini", "record.ini",
                                        DESYNC};
    static const uint8_t zeros[4096];
    const Scratch scratch = scratch_create();
    const OsPath folder = scratch_copy(&scratch, "p", "tests/release/1.0/profile");
    Profile *clean = profile_open(folder.text, NULL);
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        OsFile *file = NULL;
        os_file_open(profile_path(clean, names[i]).text, OS_OPEN_APPEND, &file, NULL);
        assert_true(os_file_append(file, zeros, sizeof zeros - (size_t)i, NULL));
        os_file_close(file);
    }
    Profile *padded = profile_open(folder.text, NULL);
    assert_warnings(padded, 0, "");
    assert_string_equal(profile_settings(padded)->name, "Zoë");
    assert_memory_equal(&padded->values, &clean->values, sizeof clean->values);
    static DesyncReport report;
    assert_true(desync_load(profile_path(padded, DESYNC).text, &report, NULL));
    profile_close(clean);
    profile_close(padded);
    scratch_remove(&scratch);
}

// Nine decks, and two copies that each save a tenth.
static void race_for_last_slot(const Scratch *scratch, bool one_was_cleared) {
    Profile *first = profile_in(scratch);
    for (int32_t slot = 0; slot < DECK_SLOTS - 1; slot++) {
        set_deck(first, slot, "Old");
    }
    if (one_was_cleared) {
        profile_decks(first)->slots[3].card_count = 0;
    }
    assert_true(profile_save(first));
    Profile *second = profile_in(scratch);
    set_deck(first, DECK_SLOTS - 1, "First");
    set_deck(second, DECK_SLOTS - 1, "Second");
    assert_true(profile_save(first) && profile_save(second));
    assert_warnings(second, one_was_cleared ? 0 : 1, "kept as a comment at the end of decks.ini");
    set_deck(second, 0, "A later save");
    assert_true(profile_save(second));
    assert_file_has(scratch, "decks.ini", "[deck 10]\nname = Second\n");
    profile_close(first);
    profile_close(second);
}

TEST(of_two_decks_saved_to_the_last_slot_the_first_is_kept_as_a_comment) {
    const Scratch scratch = scratch_create();
    race_for_last_slot(&scratch, false);
    assert_file_has(&scratch, "decks.ini", "\n# name = First\n# cards = first, second\n");
    scratch_remove(&scratch);
}

TEST(the_slot_of_a_cleared_deck_counts_as_free) {
    const Scratch scratch = scratch_create();
    race_for_last_slot(&scratch, true);
    assert_file_has(&scratch, "decks.ini", "[deck 4]\nname = First\ncards = first, second\n");
    scratch_remove(&scratch);
}

TEST(comments_stay_with_their_lines_through_every_save) {
    const Scratch scratch = scratch_create();
    scratch_write_text(&scratch, "decks.ini",
                       "; Zo\xEB's\r\n" DECKS_TOP "# for Fridays\r\n[Deck 3] #fast\r\n"
                       "cards = a, b ; try c\r\n# a pun\r\nname = Three\r\n# cards = a, z\r\n\r\n"
                       "[deck 4] # soon gone\r\nname = Four\r\n\r\n# the end");
    Profile *profile = profile_in(&scratch);
    profile_decks(profile)->slots[3] = (SavedDeck){0};
    set_deck(profile, 0, "One");
    for (int32_t time = 0; time < 3; time++) {
        profile_decks(profile)->chosen = time % 2;
        assert_true(profile_save(profile));
    }
    assert_warnings(profile, 0, "");
    assert_file_holds(&scratch, "decks.ini",
                      DECKS_TOP "; Zoë's\n# for Fridays\n\n[file]\nversion = 1\n\n"
                                "[chosen]\ndeck = 1\npreset = \n\n"
                                "[deck 1]\nname = One\ncards = first, second\n\n"
                                "[deck 3]  #fast\n# a pun\nname = Three\n# cards = a, z\n"
                                "cards = a, b  ; try c\n\n# soon gone\n# the end\n");
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(a_comment_follows_its_opponent_up_the_record_and_its_address_down_the_list) {
    const Scratch scratch = scratch_create();
    scratch_write_text(&scratch, "record.ini",
                       "[opponent 1]\nname = Cy\nwins = 1\n\n# my brother\n[opponent 2]\n"
                       "name = Bo\nwins = 1 # a fluke\n");
    scratch_write_text(&scratch, "settings.ini", "[recent]\naddress = a\naddress = b # school\n");
    Profile *profile = profile_in(&scratch);
    Match *match = won_match("Bo");
    count_match(profile, match, 0);
    settings_remember_address(profile_settings(profile), "c");
    assert_true(profile_save(profile));
    assert_file_has(&scratch, "record.ini",
                    "# my brother\n[opponent 1]\nname = Bo\nwins = 2  # a fluke\n");
    assert_file_has(&scratch, "settings.ini", "address = c\naddress = a\naddress = b  # school\n");
    match_destroy(match);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(a_comment_never_becomes_part_of_a_value) {
    static const char *const names[] = {"", "#1", "a \" b", " padded ", "x = y", "="};
    const Scratch scratch = scratch_create();
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        scratch_write_text(&scratch, "settings.ini", "[settings]\nname = Ada # or \"Ace\"\n");
        Profile *profile = profile_in(&scratch);
        snprintf(profile_settings(profile)->name, PLAYER_NAME_SIZE, "%s", names[i]);
        assert_true(profile_save(profile));
        profile_close(profile);
        profile = profile_in(&scratch);
        assert_warnings(profile, 0, "");
        assert_string_equal(profile_settings(profile)->name, names[i]);
        assert_file_has(&scratch, "settings.ini", "# or \"Ace\"\n");
        profile_close(profile);
    }
    scratch_remove(&scratch);
}

TEST(a_comment_after_an_empty_value_is_no_value) {
    const Scratch scratch = scratch_create();
    scratch_write_text(&scratch, "settings.ini", "[settings]\npalette =  # or colour_blind\n");
    Profile *profile = profile_in(&scratch);
    assert_string_equal(profile_settings(profile)->palette, "");
    profile_settings(profile)->fullscreen = true;
    assert_true(profile_save(profile));
    assert_file_has(&scratch, "settings.ini", "# or colour_blind\npalette = \n");
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(comments_never_grow_a_file_past_what_can_be_read) {
    const Scratch scratch = scratch_create();
    Text text = {0};
    text_format(&text, "[settings]\nname = Ada\n#%*s#", INI_MAX_BYTES - 30, "");
    scratch_write_text(&scratch, "settings.ini", text.bytes);
    Profile *profile = profile_in(&scratch);
    profile_settings(profile)->fullscreen = true;
    assert_false(profile_save(profile));
    assert_warnings(profile, 1, "settings.ini would be larger than 1048576 bytes");
    assert_file_holds(&scratch, "settings.ini", text.bytes);
    text_free(&text);
    profile_close(profile);
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_bad_value_in_the_record_or_a_deck_drops_only_that_value),
        cmocka_unit_test(the_sound_lines_after_a_hundred_bad_ones_are_kept),
        cmocka_unit_test(an_edit_with_a_typo_under_a_running_game_keeps_its_sound_lines),
        cmocka_unit_test(zeros_after_a_power_cut_cost_nothing),
        cmocka_unit_test(of_two_decks_saved_to_the_last_slot_the_first_is_kept_as_a_comment),
        cmocka_unit_test(the_slot_of_a_cleared_deck_counts_as_free),
        cmocka_unit_test(comments_stay_with_their_lines_through_every_save),
        cmocka_unit_test(
            a_comment_follows_its_opponent_up_the_record_and_its_address_down_the_list),
        cmocka_unit_test(a_comment_never_becomes_part_of_a_value),
        cmocka_unit_test(a_comment_after_an_empty_value_is_no_value),
        cmocka_unit_test(comments_never_grow_a_file_past_what_can_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
