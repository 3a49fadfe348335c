// A host's mods as its guests meet them, and a modded replay on a machine without the mod.
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "app/openers.h"
#include "app/outfit.h"
#include "app/window/flags.h"
#include "evening.h"
#include "profile/mods.h"
#include "replay/recorded.h"
#include "support/frost.h"
#include "support/shipped.h"

enum {
    CUE_FRAMES = MIXER_RATE / 4
};

static Rig *with_sound(Party *party, Guest who) {
    party_rig(party, who)->audible = true;
    party_restart(party, who);
    return &party->rigs[who];
}

static void host(Party *party) {
    App *app = party_rig(party, ADA)->app;
    assert_true(network_host(app, mode_choice_named(app->rules, "royale", ""), false, NULL));
    party_await_screen(party, ADA, "lobby");
}

static Party frost_lobby(void) {
    Party party = party_prepare();
    party_turn_on(&party, ADA, frost_mod(0));
    host(&party);
    return party;
}

static bool has_frost_art(const Rig *rig) {
    const UnitArt *ape = art_find_unit(rig->app->art, "snow_ape");
    return ape != NULL && ape->glyph.items[0] == FROST_GLYPH;
}

static int32_t render_peak(Mixer *mixer) {
    static int16_t samples[CUE_FRAMES * MIXER_CHANNELS];
    mixer_render(mixer, samples, CUE_FRAMES);
    int32_t peak = 0;
    for (int32_t i = 0; i < COUNT_OF(samples); i++) {
        peak = max_i32(peak, abs(samples[i]));
    }
    return peak;
}

static bool has_frost_sound(const Rig *rig) {
    Mixer *mixer = rig->app->mixer;
    mixer_set_volumes(mixer, WHOLE, 0);
    while (render_peak(mixer) > 0) {
    }
    mixer_play_cue(mixer, CUE_VICTORY);
    return render_peak(mixer) < 300;
}

static bool has_file(const Rig *rig, const char *name) {
    return os_file_exists(scratch_path(&rig->scratch, name).text);
}

static void save_deck(Rig *rig, int32_t slot, const char *name, const char *ids) {
    SavedDeck *deck = &profile_decks(rig->app->profile)->slots[slot];
    *deck = (SavedDeck){0};
    memcpy(deck->name, name, strlen(name));
    for (const char *at = ids; at != NULL;
         at = strchr(at, ',') != NULL ? strchr(at, ',') + 1 : NULL) {
        memcpy(deck->cards[deck->card_count++], at, strcspn(at, ","));
    }
    profile_decks(rig->app->profile)->chosen = slot;
    assert_true(profile_save(rig->app->profile));
}

// The host's card comes first in the collection, and takes the place of the deck's first.
static void take_the_ape(Rig *rig) {
    rig_click_text(rig, "Build a deck");
    rig_click(rig, (Point){5 * TEXT_DOTS, 11 * DOTS / 2});
    assert_true(rig_draws(rig, "NEW"));
    rig_click(rig, (Point){5 * TEXT_DOTS, 12 * DOTS});
    rig_expect(rig, "8 of 8 cards");
}

static void leave_lobby(Party *party, Guest who) {
    party_click(party, who, "Leave");
    party_await_screen(party, who, "title");
}

#define OWN_DECK "bomber,archers,giant,fireball,musketeer,goblins,dragon,zap"

TEST(a_guest_builds_with_the_hosts_cards_plays_them_and_loses_no_deck_of_its_own) {
    Party party = frost_lobby();
    Rig *bo = with_sound(&party, BO);
    save_deck(bo, 0, "Mine", OWN_DECK);
    const SavedDeck before = profile_decks(bo->app->profile)->slots[0];
    assert_false(has_frost_art(bo) || has_frost_sound(bo));
    party_join(&party, BO);
    rig_expect(bo, "Mod: " FROST_NAME);
    rig_expect(&party.rigs[ADA], "Mod: " FROST_NAME);
    take_the_ape(bo);
    assert_true(has_frost_art(bo) && rig_draws(bo, "Ω"));
    rig_click_text(bo, "Save");
    rig_expect(bo, "Your own Mine stays as it was.");
    party_await(&party, BO, "Mine (modded)");

    party_start(&party, 2);
    const Match *match = party_match(&party, BO);
    const int32_t ape = rules_find_card(match_rules(match), "snow_ape");
    assert_int_equal(match_header(match)->setup.seats[SIDE_RED].deck[7], ape);
    assert_true(has_frost_art(bo) && has_frost_sound(bo));

    // The journal has the looks, so they are there before the host has been heard again.
    party.frozen[ADA] = true;
    party_restart(&party, BO);
    assert_false(has_frost_art(bo));
    party_click(&party, BO, "Rejoin");
    party_await_screen(&party, BO, "battle");
    assert_true(has_frost_art(bo) && has_frost_sound(bo));

    const SavedDecks *saved = profile_decks(bo->app->profile);
    assert_memory_equal(&saved->slots[0], &before, sizeof before);
    assert_int_equal(saved->chosen, 0);
    assert_string_equal(saved->slots[1].cards[7], "snow_ape");
    assert_false(has_file(bo, "profile/mods"));
    party_end(&party);
}

static Party frost_match_awaits(void) {
    Party party = party_prepare();
    party_turn_on(&party, ADA, frost_mod((size_t)100 * 1024));
    App *app = party.rigs[ADA].app;
    assert_true(network_host(app, mode_choice_named(app->rules, "royale", ""), true, NULL));
    party_await_screen(&party, ADA, "lobby");
    return party;
}

static void join_by_flags(Party *party, Guest who, const char *deck) {
    App *app = party_rig(party, who)->app;
    app->options.deck = deck;
    assert_int_equal(flags_launch(&(Flags){.join = "127.0.0.1"}, app, &(Error){0}), LAUNCH_DONE);
}

TEST(a_match_that_starts_at_once_is_played_with_a_saved_or_typed_deck_of_the_hosts_cards) {
    static const char *const typed[] = {NULL, FROST_DECK};
    for (int32_t i = 0; i < COUNT_OF(typed); i++) {
        Party party = frost_match_awaits();
        Rig *bo = party_rig(&party, BO);
        save_deck(bo, 0, "Mine", typed[i] == NULL ? FROST_DECK : OWN_DECK);
        const int64_t before_ms = bo->now_ms;
        join_by_flags(&party, BO, typed[i]);
        party_await_screen(&party, BO, "battle");
        assert_in_range(bo->now_ms - before_ms, 0, DECK_WITHIN_MS / 3);
        const Match *match = party_match(&party, BO);
        assert_int_equal(match_header(match)->setup.seats[SIDE_RED].deck[0],
                         rules_find_card(match_rules(match), "snow_ape"));
        assert_false(rig_draws(bo, "so you play"));
        party_end(&party);
    }
}

TEST(a_deck_that_the_host_lacks_too_is_named_and_a_typed_one_starts_no_match) {
    Party party = frost_match_awaits();
    join_by_flags(&party, BO, "snow_apx,archers");
    party_await(&party, BO, "--deck cannot be played");
    rig_expect(&party.rigs[BO], "snow_ape");
    party_await(&party, ADA, "Bo left.");
    assert_int_equal(party_view(&party, ADA)->match_count, 0);
    save_deck(party_rig(&party, CY), 0, "Mine",
              "yeti,archers,giant,fireball,musketeer,goblins,dragon,zap");
    join_by_flags(&party, CY, NULL);
    party_await(&party, CY, "a card from a mod");
    party_await_screen(&party, CY, "battle");
    party_end(&party);
}

TEST(a_scripted_guests_wrong_deck_is_wrong_usage) {
    Party party = frost_match_awaits();
    App *app = party_rig(&party, BO)->app;
    app->options.deck = "startr";
    assert_int_equal(flags_launch(&(Flags){.join = "127.0.0.1"}, app, &(Error){0}),
                     LAUNCH_WRONG_USAGE);
    app->options.stop_tick = 30;
    join_by_flags(&party, BO, "snow_apx,archers");
    party_await(&party, ADA, "Bo left.");
    assert_non_null(strstr(app_failure(app), "snow_ape"));
    assert_true(app_was_misused(app));
    party_end(&party);
}

TEST(a_second_player_takes_the_hosts_preset_for_that_room_alone) {
    Party party = frost_lobby();
    evening_ask(&party, ADA, (RoomRequest){.kind = REQUEST_MATCH, .mode_id = "teams", .delay = 10});
    party_join(&party, BO);
    Rig *bo = &party.rigs[BO];
    const SeatChoice before = profile_settings(bo->app->profile)->teams[seat_mate(SIDE_BLUE)];
    party_click(&party, BO, "+ A second player");
    party_click(&party, BO, "Take a seat");
    const Point stepper = rig_find_text(bo, "Random deck");
    for (int32_t i = 0; i < MAX_PRESETS && !rig_draws(bo, "Frosty"); i++) {
        rig_click(bo, stepper);
    }
    party_click(&party, BO, "Build a deck");
    rig_key(bo, KEY_ESCAPE);
    rig_expect_screen(bo, "lobby");
    rig_expect(bo, "Frosty");
    assert_string_equal(profile_settings(bo->app->profile)->teams[seat_mate(SIDE_BLUE)].deck,
                        before.deck);
    party_end(&party);
}

TEST(the_join_list_names_a_games_mods) {
    Party party = party_prepare();
    party_turn_on(&party, ADA, frost_mod(0));
    party.rigs[ADA].app->options.discover = DISCOVER_LOOPBACK;
    host(&party);
    party_rig(&party, BO)->app->options.discover = DISCOVER_LOOPBACK;
    party_click(&party, BO, "Join");
    party_await(&party, BO, "Ada  Mod: " FROST_NAME);
    party_end(&party);
}

TEST(with_ten_decks_none_is_written_over_until_one_is_cleared) {
    Party party = frost_lobby();
    Rig *bo = party_rig(&party, BO);
    for (int32_t slot = DECK_SLOTS - 1; slot >= 0; slot--) {
        save_deck(bo, slot, "Mine", OWN_DECK);
    }
    party_join(&party, BO);
    take_the_ape(bo);
    rig_click_text(bo, "Save");
    rig_expect_screen(bo, "decks");
    rig_expect(bo, "Clear one of your decks");
    rig_pad(bo, 0, PAD_RIGHT_SHOULDER);
    rig_click_text(bo, "Clear  ");
    rig_pad(bo, 0, PAD_LEFT_SHOULDER);
    rig_pad(bo, 0, PAD_START);
    rig_expect_screen(bo, "lobby");
    const SavedDecks *saved = profile_decks(bo->app->profile);
    assert_string_equal(saved->slots[0].cards[0], "bomber");
    assert_string_equal(saved->slots[1].cards[7], "snow_ape");
    party_end(&party);
}

TEST(a_watcher_keeps_a_mod_only_by_asking_and_it_stays_off) {
    Party party = frost_lobby();
    Rig *eve = party_rig(&party, EVE);
    party_watch(&party, EVE);
    party_click(&party, EVE, "Mod: " FROST_NAME);
    rig_expect(eve, "An ape from the snow.");
    rig_assert_all_within_reach(eve);
    assert_false(has_file(eve, "profile/mods"));
    party_click(&party, EVE, "Keep this mod");
    rig_expect(eve, "You have it");
    Mod *kept =
        mod_open(scratch_path(&eve->scratch, "profile/mods/frost").text, true, &(Faults){0});
    assert_int_equal(kept->hash, party.rigs[ADA].app->content->source.mods[0]->hash);
    mod_release(kept);
    rig_key(eve, KEY_ESCAPE);
    party_click(&party, EVE, "Mod: " FROST_NAME);
    rig_expect(eve, "You have it");
    rig_key(eve, KEY_ESCAPE);
    app_open(eve->app, (Route){.to = ROUTE_BIG_SCREEN});
    party_await_screen(&party, EVE, "big screen");
    assert_true(has_frost_art(eve));
    party_restart(&party, EVE);
    assert_int_equal(eve->app->content->source.mod_count, 0);
    party_end(&party);
}

TEST(a_guests_own_mod_stays_at_home_and_so_does_its_deck) {
    Party party = party_prepare();
    host(&party);
    party_turn_on(&party, BO, frost_mod(0));
    Rig *bo = with_sound(&party, BO);
    save_deck(bo, 0, "Apes", FROST_DECK);
    assert_true(has_frost_art(bo) && has_frost_sound(bo));
    party_join(&party, BO);
    assert_false(has_frost_art(bo) || has_frost_sound(bo) || rig_draws(bo, FROST_NAME));
    assert_int_equal(bo->app->content->rules_hash, shipped_content()->rules_hash);
    rig_expect(bo, "Starter");
    rig_click_text(bo, "Build a deck");
    rig_expect(bo, "7 of 8 cards");
    rig_type(bo, "bomber");
    rig_click(bo, (Point){5 * TEXT_DOTS, 12 * DOTS});
    rig_click_text(bo, "Save");
    assert_string_equal(profile_decks(bo->app->profile)->slots[0].cards[0], "snow_ape");
    leave_lobby(&party, BO);
    assert_true(has_frost_art(bo) && has_frost_sound(bo));
    party_join(&party, BO);
    party_start(&party, 2);
    assert_false(has_frost_art(bo) || has_frost_sound(bo));
    party_end(&party);
}

TEST(looks_that_are_too_large_leave_a_note_on_both_sides_and_a_match_that_plays) {
    Party party = party_prepare();
    Text sounds = long_sounds(MAX_LOOKS_BYTES);
    const ModFile file = {"sound.ini", (const uint8_t *)sounds.bytes, sounds.size};
    party_turn_on(&party, ADA, mod_make("loud", &file, 1, &(Faults){0}));
    text_free(&sounds);
    host(&party);
    party_await(&party, ADA, "Others get plain looks");
    party_join(&party, BO);
    party_await(&party, BO, "art and sounds are left out");
    party_start(&party, 2);
    party_end(&party);
}

static OsPath shelve_frost_match(Rig *rig, const Content *frost, PackBytes looks) {
    LogHeader header = recorded_header(&frost->rules, "royale", 1);
    header.setup.seats[SIDE_BLUE].deck[0] = rules_find_card(&frost->rules, "snow_ape");
    header.setup.seats[SIDE_RED] = header.setup.seats[SIDE_BLUE];
    Match *match = match_create_with_looks(&frost->rules, looks, &header, NULL);
    Rng rng = rng_seeded(1);
    recorded_play(match, &rng, 90);
    return rig_shelve(rig, match);
}

TEST(the_library_the_viewer_and_continue_use_a_logs_looks_and_give_them_back) {
    Party party = party_prepare();
    Rig *rig = with_sound(&party, BO);
    Content *frost = frost_content(0);
    shelve_frost_match(rig, frost, content_looks(frost));
    rig_click_text(rig, "Replays");
    assert_true(rig_draws(rig, "Ω") && rig_draws(rig, "1 mod"));
    static const char *const ways[][2] = {{"Watch", "viewer"}, {"Continue", "battle"}};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        assert_false(has_frost_art(rig) || has_frost_sound(rig));
        rig_key(rig, KEY_ENTER);
        rig_expect(rig, "Mod: " FROST_NAME);
        rig_click_text(rig, ways[i][0]);
        party_await_screen(&party, BO, ways[i][1]);
        assert_true(has_frost_art(rig) && has_frost_sound(rig));
        app_pop(rig->app);
        party_await_screen(&party, BO, "replays");
    }
    content_free(frost);
    party_end(&party);
}

TEST(a_log_whose_art_has_a_fault_is_shown_plain_with_a_note) {
    Rig rig = rig_open();
    Content *frost = frost_content(0);
    static const char art[] = "[unit snow_ape]\nglyph = Ω\ncolour = plaid\n";
    const Pack pack = {.parts[PACK_ART] = {(const uint8_t *)art, sizeof art - 1}};
    Text looks = {0};
    pack_write_looks(&pack, &looks);
    const OsPath path = shelve_frost_match(&rig, frost, pack_bytes_of(&looks));
    app_open(rig.app, (Route){.to = ROUTE_REPLAY, .source.path = path.text});
    rig_run_until(&rig, "art is left out");
    rig_expect_screen(&rig, "viewer");
    assert_true(!has_frost_art(&rig) && art_find_unit(rig.app->art, "knight") != NULL);
    text_free(&looks);
    content_free(frost);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_guest_builds_with_the_hosts_cards_plays_them_and_loses_no_deck_of_its_own),
        cmocka_unit_test(
            a_match_that_starts_at_once_is_played_with_a_saved_or_typed_deck_of_the_hosts_cards),
        cmocka_unit_test(a_deck_that_the_host_lacks_too_is_named_and_a_typed_one_starts_no_match),
        cmocka_unit_test(a_scripted_guests_wrong_deck_is_wrong_usage),
        cmocka_unit_test(a_second_player_takes_the_hosts_preset_for_that_room_alone),
        cmocka_unit_test(the_join_list_names_a_games_mods),
        cmocka_unit_test(with_ten_decks_none_is_written_over_until_one_is_cleared),
        cmocka_unit_test(a_watcher_keeps_a_mod_only_by_asking_and_it_stays_off),
        cmocka_unit_test(a_guests_own_mod_stays_at_home_and_so_does_its_deck),
        cmocka_unit_test(
            looks_that_are_too_large_leave_a_note_on_both_sides_and_a_match_that_plays),
        cmocka_unit_test(the_library_the_viewer_and_continue_use_a_logs_looks_and_give_them_back),
        cmocka_unit_test(a_log_whose_art_has_a_fault_is_shown_plain_with_a_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
