// Each release's profile, as tests/tools/record_profile.c wrote it then, opens whole.
#include "expedition/logbook.h"
#include "expedition/run_rig.h"
#include "profile/library.h"
#include "profile/mods.h"
#include "profile/profile_rig.h"
#include "profile/record.h"
#include "profile/servers.h"
#include "profile/tournaments.h"
#include "support/scratch.h"
#include "support/testing.h"

static Profile *open_copy(const Scratch *scratch, const char *release) {
    const Message stored = message_of("tests/release/%s/profile", release);
    Profile *profile = profile_open(scratch_copy(scratch, "p", stored.text).text, NULL);
    assert_non_null(profile);
    return profile;
}

static void close_copy(const Scratch *scratch, Profile *profile) {
    assert_warnings(profile, 0, "");
    profile_close(profile);
    scratch_remove(scratch);
}

static void assert_first_settings(const Settings *settings) {
    assert_string_equal(settings->name, "Zoë");
    assert_int_equal(settings->master_volume, 60);
    assert_int_equal(settings->music_volume, 35);
    assert_int_equal(settings->effects_volume, 90);
    assert_true(settings->reduce_shake && settings->reduce_flashing && settings->snap_glyphs);
    assert_true(settings->mute_emotes && !settings->allow_spectators);
    assert_int_equal(settings->input_delay, 6);
    assert_string_equal(settings->mode, "triple");
    assert_string_equal(settings->arena, "ruins");
    assert_string_equal(settings->bot_level, "hard");
    assert_string_equal(settings_binding(settings, "emote"), "R");
    assert_string_equal(settings->recent_addresses[0], "192.0.2.7:9051");
}

TEST(settings_decks_progress_record_and_replays_are_read) {
    static const char *const releases[] = {"1.0", "1.1"};
    for (int32_t i = 0; i < COUNT_OF(releases); i++) {
        const Scratch scratch = scratch_create();
        Profile *profile = open_copy(&scratch, releases[i]);
        assert_first_settings(profile_settings(profile));
        assert_string_equal(profile_decks(profile)->slots[2].name, "Тяжёлая");
        assert_int_equal(profile_decks(profile)->chosen, 2);
        assert_true(profile_has_reached(profile, "tutorial"));
        assert_true(profile_has_reached(profile, "ladder.pip"));
        assert_true(profile_has_reached(profile, "puzzle.detour"));
        const Tally *tally = &profile_record(profile)->opponents.items[0];
        assert_int_equal(tally->wins + tally->losses + tally->draws, 1);

        Library *library = library_open(profile, LIBRARY_KEPT);
        assert_string_equal(library_entry(library, 0)->title, "First blood");
        library_close(library);
        Match *match = continued_match(profile);
        assert_int_equal(match_state(match)->tick, 1000);
        match_destroy(match);
        close_copy(&scratch, profile);
    }
}

TEST(the_choices_servers_and_mods_of_1_1_are_read) {
    const Scratch scratch = scratch_create();
    Profile *profile = open_copy(&scratch, "1.1");
    const Settings *settings = profile_settings(profile);
    assert_true(settings->name_asked && settings->teams_opposed);
    assert_string_equal(settings->second_name, "Åke");
    assert_string_equal(settings->teams[2].level, "master");
    assert_string_equal(settings_binding(settings, "ability"), "F");
    assert_string_equal(profile_servers(profile)->addresses[0], "games.example.org:9060");
    assert_int_equal(mod_choice_find(profile_mod_choice(profile), "kaboom"), 0);
    close_copy(&scratch, profile);
}

TEST(the_partners_rivals_and_tournaments_of_1_1_are_read) {
    const Scratch scratch = scratch_create();
    Profile *profile = open_copy(&scratch, "1.1");
    const Record *record = profile_record(profile);
    assert_string_equal(record->opponents.items[0].name, "Ada & Çelik");
    assert_string_equal(record->partners.items[0].name, "Bo");
    assert_int_equal(record->rivals.rating, 1016);
    assert_int_equal(record->rivals.count, 3);
    assert_int_equal(record->rivals.people[0].together.wins, 1);
    assert_int_equal(record->rivals.people[2].teams.wins, 1);
    assert_string_equal(record->rivals.people[2].recent, "W");

    assert_int_equal(profile_tournaments(profile)->count, 1);
    const PastTournament *tournament = &profile_tournaments(profile)->items[0];
    assert_string_equal(tournament->format, "Round robin");
    assert_int_equal(tournament->best_of, 3);
    assert_string_equal(tournament->placings[tournament->own_place - 1].name, "Zoë");
    assert_int_equal(tournament->placings[2].score.draws, 1);
    close_copy(&scratch, profile);
}

TEST(the_expedition_of_1_1_goes_on_in_its_battle) {
    const Scratch scratch = scratch_create();
    Profile *profile = open_copy(&scratch, "1.1");
    Logbook *logbook = logbook_open(profile, shipped_expedition(), NULL);
    assert_non_null(logbook);
    assert_int_equal(logbook_career(logbook)->past_count, 1);
    assert_int_equal(logbook_career(logbook)->best_streak, 1);
    assert_true(logbook_can_play(logbook, SLOT_ORDINARY, NULL));
    OsPath replay;
    Match *match = logbook_fight(logbook, SLOT_ORDINARY, "Zoë", &replay, NULL);
    assert_non_null(match);
    assert_int_equal(match_state(match)->tick, 600);
    match_destroy(match);
    logbook_close(logbook);
    close_copy(&scratch, profile);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_decks_progress_record_and_replays_are_read),
        cmocka_unit_test(the_choices_servers_and_mods_of_1_1_are_read),
        cmocka_unit_test(the_partners_rivals_and_tournaments_of_1_1_are_read),
        cmocka_unit_test(the_expedition_of_1_1_goes_on_in_its_battle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
