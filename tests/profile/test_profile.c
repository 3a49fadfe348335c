// Settings, decks, progress and the record: nothing is lost.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/clock.h"
#include "profile/internal.h"
#include "profile/record.h"
#include "profile/recorder.h"
#include "profile/servers.h"
#include "profile_rig.h"
#include "replay/recorded.h"
#include "support/child.h"
#include "support/shipped.h"
#include "support/testing.h"

TEST(everything_comes_back_after_a_restart_with_any_text_in_it) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    Settings *settings = profile_settings(profile);
    snprintf(settings->name, sizeof settings->name, " ../Зоя # \"%%s\" ");
    settings->music_volume = 0;
    settings->snap_glyphs = true;
    settings->allow_spectators = false;
    assert_true(settings_bind(settings, "card_1", ";"));
    settings_remember_address(settings, "old.example");
    settings_remember_address(settings, "192.0.2.7:9051");
    set_deck(profile, 9, "Été [1]");
    profile_decks(profile)->chosen = 9;
    profile_reach(profile, "ladder.first");
    assert_true(profile_save(profile));

    Profile *again = profile_in(&scratch);
    const Settings *read = profile_settings(again);
    assert_string_equal(read->name, settings->name);
    assert_true(read->music_volume == 0 && read->snap_glyphs && !read->allow_spectators);
    assert_string_equal(settings_binding(read, "card_1"), ";");
    assert_string_equal(read->recent_addresses[0], "192.0.2.7:9051");
    assert_string_equal(read->recent_addresses[1], "old.example");
    assert_memory_equal(profile_decks(again), profile_decks(profile), sizeof(SavedDecks));
    assert_true(profile_has_reached(again, "ladder.first"));
    assert_false(profile_has_reached(again, "ladder.second"));
    assert_warnings(again, 0, "");
    profile_close(profile);
    profile_close(again);
    scratch_remove(&scratch);
}

TEST(recent_addresses_keep_the_newest_once_each) {
    Settings settings = settings_default();
    for (int i = 0; i < 20; i++) {
        char address[16];
        snprintf(address, sizeof address, "host%d", i);
        settings_remember_address(&settings, address);
    }
    settings_remember_address(&settings, "HOST15");
    assert_int_equal(settings.recent_count, MAX_RECENT_ADDRESSES);
    assert_string_equal(settings.recent_addresses[0], "HOST15");
    assert_string_equal(settings.recent_addresses[1], "host19");
    assert_string_equal(settings.recent_addresses[5], "host14");
    assert_string_equal(settings.recent_addresses[7], "host12");
}

TEST(two_copies_of_the_game_remember_and_forget_servers_together) {
    const Scratch scratch = scratch_create();
    scratch_write_text(&scratch, "servers.ini",
                       "\xEF\xBB\xBF[Servers]\r\naddress = old\r\nAddress = kept:9051 \r\n");
    Profile *first = profile_in(&scratch);
    Profile *second = profile_in(&scratch);
    servers_forget(profile_servers(first), "OLD");
    servers_remember(profile_servers(first), "one");
    servers_remember(profile_servers(second), "two");
    assert_true(profile_save(first) && profile_save(second));
    profile_close(first);
    profile_close(second);

    Profile *profile = profile_in(&scratch);
    KnownServers *servers = profile_servers(profile);
    assert_warnings(profile, 0, "");
    assert_int_equal(servers->count, 3);
    assert_string_equal(servers->addresses[0], "two");
    assert_string_equal(servers->addresses[1], "kept:9051");
    assert_string_equal(servers->addresses[2], "one");
    for (int32_t i = 0; i < MAX_KNOWN_SERVERS - 1; i++) {
        servers_remember(servers, message_of("server%d", i).text);
    }
    assert_int_equal(servers->count, MAX_KNOWN_SERVERS);
    assert_string_equal(servers->addresses[MAX_KNOWN_SERVERS - 1], "two");
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(a_damaged_or_empty_file_is_set_aside_and_never_overwritten) {
    static const char *const names[] = {"settings.ini", "decks.ini", "progress.ini", "record.ini",
                                        "servers.ini"};
    static const char *const contents[] = {"", "\x01\xff junk", "[file]\nversion = soon\n"};
    const Scratch scratch = scratch_create();
    for (int32_t n = 0; n < COUNT_OF(names); n++) {
        for (int32_t c = 0; c < COUNT_OF(contents); c++) {
            scratch_write_text(&scratch, names[n], contents[c]);
            Profile *profile = profile_in(&scratch);
            char aside[64];
            snprintf(aside, sizeof aside, "%s.damaged-%d", names[n], (int)c + 1);
            assert_warnings(profile, 1, aside);
            assert_file_holds(&scratch, aside, contents[c]);
            assert_string_equal(profile_settings(profile)->name, settings_default().name);
            profile_close(profile);
        }
    }
    scratch_remove(&scratch);
}

TEST(one_mistyped_line_costs_only_that_setting) {
    const Scratch scratch = scratch_create();
    scratch_write_text(&scratch, "settings.ini",
                       "\xEF\xBB\xBF[Settings]\r\nmusic_volume = loud\r\nName = Ada");
    for (int32_t start = 0; start < 2; start++) {
        Profile *profile = profile_in(&scratch);
        assert_warnings(profile, start == 0 ? 1 : 0, "settings.ini:2:");
        assert_string_equal(profile_settings(profile)->name, "Ada");
        assert_int_equal(profile_settings(profile)->music_volume, settings_default().music_volume);
        profile_close(profile);
    }
    scratch_remove(&scratch);
}

TEST(a_file_from_a_newer_version_is_refused_by_name_and_left_alone) {
    static const char newer[] = "[file]\nversion = 2\n[deck 1]\nhero = someone\n";
    const Scratch scratch = scratch_create();
    scratch_write_text(&scratch, "decks.ini", newer);
    Profile *profile = profile_in(&scratch);
    assert_warnings(profile, 1, "decks.ini is from a newer Glyph Royale (format 2");
    set_deck(profile, 0, "Mine");
    profile_settings(profile)->fullscreen = true;
    assert_false(profile_save(profile));
    assert_warnings(profile, 1, "Your decks could not be saved: decks.ini is from a newer");
    assert_file_holds(&scratch, "decks.ini", newer);
    assert_true(os_file_exists(scratch_path(&scratch, "settings.ini").text));
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(a_file_deleted_under_a_running_game_comes_back_whole) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    set_deck(profile, 0, "Old");
    assert_true(profile_save(profile));
    os_file_remove(scratch_path(&scratch, "decks.ini").text, NULL);
    set_deck(profile, 1, "New");
    assert_true(profile_save(profile));
    Profile *again = profile_in(&scratch);
    assert_string_equal(profile_decks(again)->slots[0].name, "Old");
    profile_close(profile);
    profile_close(again);
    scratch_remove(&scratch);
}

TEST(two_copies_of_the_game_keep_each_others_changes) {
    const Scratch scratch = scratch_create();
    Profile *copies[] = {profile_in(&scratch), profile_in(&scratch)};
    Match *match = won_match("Bo");
    profile_settings(copies[0])->fullscreen = true;
    profile_settings(copies[1])->master_volume = 5;
    for (int32_t i = 0; i < 2; i++) {
        settings_bind(profile_settings(copies[i]), i == 0 ? "up" : "down", "K");
        settings_remember_address(profile_settings(copies[i]), i == 0 ? "a" : "b");
        set_deck(copies[i], 0, i == 0 ? "First" : "Second");
        profile_reach(copies[i], i == 0 ? "tutorial" : "puzzle.one");
        count_match(copies[i], match, 0);
        assert_true(profile_save(copies[i]));
    }
    Profile *both = profile_in(&scratch);
    const Settings *settings = profile_settings(both);
    assert_true(settings->fullscreen && settings->master_volume == 5);
    assert_true(settings->binding_count == 2 && settings->recent_count == 2);
    assert_string_equal(profile_decks(both)->slots[0].name, "Second");
    assert_string_equal(profile_decks(both)->slots[1].name, "First");
    assert_true(profile_has_reached(both, "tutorial") && profile_has_reached(both, "puzzle.one"));
    assert_int_equal(profile_record(both)->opponents.items[0].wins, 2);
    profile_close(both);
    profile_close(copies[0]);
    profile_close(copies[1]);
    match_destroy(match);
    scratch_remove(&scratch);
}

typedef struct {
    const Scratch *scratch;
    const Match *match;
    int32_t times;
} Counting;

static int count_many(void *argument) {
    const Counting *counting = argument;
    Profile *profile = profile_in(counting->scratch);
    for (int32_t i = 0; i < counting->times; i++) {
        count_match(profile, counting->match, 0);
        puts("saved");
        fflush(stdout);
    }
    profile_close(profile);
    return 0;
}

static int32_t wins_on_disk(const Scratch *scratch) {
    Profile *profile = profile_in(scratch);
    assert_warnings(profile, 0, "");
    const Record *record = profile_record(profile);
    const int32_t wins = record->opponents.items[0].wins;
    assert_int_equal(record->decks.items[0].wins, wins);
    profile_close(profile);
    return wins;
}

TEST(processes_that_save_at_once_lose_no_win) {
    const Scratch scratch = scratch_create();
    Match *match = won_match("Bo");
    Counting counting = {&scratch, match, 10};
    Child children[] = {child_fork(count_many, &counting), child_fork(count_many, &counting)};
    for (int32_t i = 0; i < COUNT_OF(children); i++) {
        assert_int_equal(child_wait(&children[i], 120), 0);
        child_free(&children[i]);
    }
    assert_int_equal(wins_on_disk(&scratch), 20);
    match_destroy(match);
    scratch_remove(&scratch);
}

TEST(a_process_killed_during_a_save_leaves_the_old_file_or_the_new) {
    const Scratch scratch = scratch_create();
    Match *match = won_match("Bo");
    Counting counting = {&scratch, match, 100000};
    int32_t wins = 0;
    for (int32_t round = 0; round < 10; round++) {
        Child child = child_fork(count_many, &counting);
        child_await(&child, "saved", 120);
        os_sleep_ms(round % 4);
        child_kill(&child);
        child_poll(&child);
        const int32_t finished = wins + (int32_t)(strlen(child.out) / strlen("saved\n"));
        wins = wins_on_disk(&scratch);
        assert_in_range(wins, finished, finished + 1);
        child_free(&child);
    }
    match_destroy(match);
    scratch_remove(&scratch);
}

TEST(the_record_counts_by_opponent_and_by_deck_and_leaves_out_hotseat) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    Match *match = won_match("Bo");
    SavedDeck *deck = &profile_decks(profile)->slots[3];
    *deck = (SavedDeck){.name = "Mine", .card_count = MAX_DECK};
    for (int32_t i = 0; i < MAX_DECK; i++) {
        const int32_t card = match_state(match)->seats[0].deck[MAX_DECK - 1 - i];
        memcpy(deck->cards[i], shipped_rules()->cards[card].id, ID_SIZE);
    }
    LogHeader header = *match_header(match);
    header.players[0].kind = PLAYER_PEER;
    count_match(profile, match, 0);
    count_match(profile, match, 0);
    profile_count_match(profile, shipped_rules(), &header, match_state(match), 1);
    header.players[0].kind = header.players[1].kind = PLAYER_PERSON;
    profile_count_match(profile, shipped_rules(), &header, match_state(match), 0);

    const Record *record = profile_record(profile);
    assert_memory_equal(&record->opponents.items[0], (&(Tally){"Bo", 2, 0, 0, 0, 0}),
                        sizeof(Tally));
    assert_memory_equal(&record->opponents.items[1], (&(Tally){"Ada", 0, 1, 0, 0, 0}),
                        sizeof(Tally));
    assert_memory_equal(&record->decks.items[0], (&(Tally){"Mine", 2, 0, 0, 0, 0}), sizeof(Tally));
    assert_non_null(strstr(record->decks.items[1].name, " + "));
    match_destroy(match);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(opponents_past_the_limit_are_counted_together) {
    static TallyList list;
    for (int i = 0; i < MAX_TALLIES + 10; i++) {
        char name[32];
        snprintf(name, sizeof name, "peer %d", i);
        tally_for(&list, name)->wins++;
    }
    assert_int_equal(tally_for(&list, "peer 7")->wins, 1);
    assert_int_equal(tally_for(&list, "Others")->wins, 11);
    assert_int_equal(list.count, MAX_TALLIES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_comes_back_after_a_restart_with_any_text_in_it),
        cmocka_unit_test(recent_addresses_keep_the_newest_once_each),
        cmocka_unit_test(two_copies_of_the_game_remember_and_forget_servers_together),
        cmocka_unit_test(a_damaged_or_empty_file_is_set_aside_and_never_overwritten),
        cmocka_unit_test(one_mistyped_line_costs_only_that_setting),
        cmocka_unit_test(a_file_from_a_newer_version_is_refused_by_name_and_left_alone),
        cmocka_unit_test(a_file_deleted_under_a_running_game_comes_back_whole),
        cmocka_unit_test(two_copies_of_the_game_keep_each_others_changes),
        cmocka_unit_test(processes_that_save_at_once_lose_no_win),
        cmocka_unit_test(a_process_killed_during_a_save_leaves_the_old_file_or_the_new),
        cmocka_unit_test(the_record_counts_by_opponent_and_by_deck_and_leaves_out_hotseat),
        cmocka_unit_test(opponents_past_the_limit_are_counted_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
