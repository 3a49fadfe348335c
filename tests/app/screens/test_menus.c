// The title, the set-up, the settings and the lobby, as a player works them.
#include <string.h>

#include "app/app_rig.h"
#include "app/deck_choice.h"
#include "app/frame/frame.h"
#include "app/openers.h"
#include "gfx/canvas_rig.h"
#include "os/clock.h"
#include "support/port.h"
#include "support/testing.h"

static Settings *settings_of(const Rig *rig) {
    return profile_settings(rig->app->profile);
}

TEST(two_clicks_lead_from_the_title_into_a_match_that_continue_brings_back) {
    Rig rig = rig_open();
    assert_false(rig_shows(&rig, "Continue"));
    rig_click_text(&rig, "Play");
    rig_click_text(&rig, "Start the battle");
    rig_expect_screen(&rig, "battle");
    rig_run_ms(&rig, 8000);
    rig_restart(&rig);
    rig_click_text(&rig, "Continue");
    rig_expect_screen(&rig, "battle");
    rig_expect(&rig, "2:5");
    rig_close(&rig);
}

TEST(the_keyboard_or_a_controller_alone_does_it_in_two_presses) {
    Rig rig = rig_open();
    rig_key(&rig, KEY_ENTER);
    rig_key(&rig, KEY_ENTER);
    rig_expect_screen(&rig, "battle");
    rig_close(&rig);
    rig = rig_open();
    rig_pad(&rig, 1, PAD_A);
    rig_pad(&rig, 1, PAD_A);
    rig_expect_screen(&rig, "battle");
    rig_close(&rig);
}

TEST(the_set_up_is_remembered) {
    Rig rig = rig_open();
    rig_click_text(&rig, "Play");
    rig_click_text(&rig, "Two at this machine");
    rig_click_text(&rig, "Mode");
    rig_click_text(&rig, "Arena");
    const ModeChoice chosen = mode_choice_current(rig.app);
    assert_int_equal(chosen.mode, 1);
    assert_int_equal(chosen.arena, rules_find_arena(rig.app->rules, "meadow"));
    rig_restart(&rig);
    rig_click_text(&rig, "Play");
    rig_expect(&rig, "Top player");
    rig_expect(&rig, rig.app->rules->modes[chosen.mode].name);
    rig_expect(&rig, rig.app->rules->arenas[chosen.arena].name);
    rig_close(&rig);
}

TEST(the_menus_start_on_their_arena_and_keep_the_players_own_through_every_mode) {
    Rig rig = rig_open();
    const Rules *rules = rig.app->rules;
    assert_int_equal(mode_choice_named(rules, "", "").arena, rules_find_arena(rules, "meadow"));
    rig_click_text(&rig, "Play");
    for (int32_t turn = 0; turn < 2; turn++) {
        const char *arena = turn == 0 ? "Courtyard" : "Meadow";
        rig_expect(&rig, arena);
        for (int32_t i = 0; i < rules->mode_count; i++) {
            rig_click_text(&rig, "Mode");
        }
        rig_expect(&rig, arena);
        rig_click_text(&rig, "Arena");
    }
    rig_close(&rig);
}

TEST(settings_outlive_a_quit_from_their_own_screen) {
    Rig rig = rig_open();
    rig_click_text(&rig, "Settings");
    rig_click_text(&rig, "Your name");
    rig_control(&rig, 'a');
    rig_type(&rig, "Zoë ../%s");
    rig_click_text(&rig, "Palette");
    rig_click_text(&rig, "Reduce shake");
    rig_send(&rig, (InputEvent){.kind = INPUT_FULLSCREEN});
    rig_restart(&rig);
    assert_string_equal(app_player_name(rig.app), "Zoë ../%s");
    assert_true(app_view_options(rig.app).colour_blind);
    assert_true(app_view_options(rig.app).reduce_shake);
    assert_true(settings_of(&rig)->fullscreen);
    rig_close(&rig);
}

TEST(the_space_that_opens_a_field_is_not_typed_into_it) {
    Rig rig = rig_open();
    rig_click_text(&rig, "Decks");
    rig_send(&rig, (InputEvent){.kind = INPUT_POINTER_MOVE, .at = rig_find_text(&rig, "Rename")});
    rig_send(&rig, (InputEvent){.kind = INPUT_KEY_DOWN, .key = KEY_SPACE});
    rig_type(&rig, " ");
    rig_type(&rig, "zq");
    assert_true(rig_shows(&rig, "zq"));
    rig_control(&rig, 'c');
    assert_null(strstr(rig.app->frame->clipboard, " zq"));
    assert_non_null(strstr(rig.app->frame->clipboard, "zq"));
    rig_close(&rig);
}

TEST(a_key_that_is_in_use_swaps_places_and_is_kept) {
    Rig rig = rig_open();
    rig_click_text(&rig, "Settings");
    rig_click_text(&rig, "Keys");
    rig_click_text(&rig, "Space");
    rig_key(&rig, KEY_ESCAPE);
    rig_expect_screen(&rig, "settings");
    rig_click_text(&rig, "Space");
    rig_key(&rig, KEY_ENTER);
    rig_restart(&rig);
    assert_int_equal(rig.app->bindings.keys[0][ACTION_PLACE], KEY_ENTER);
    assert_int_equal(rig.app->bindings.keys[1][ACTION_PLACE], KEY_SPACE);
    rig_close(&rig);
}

TEST(any_bindings_are_stored_and_read_back_the_same) {
    Rng rng = rng_seeded(7);
    Settings settings = settings_default();
    Bindings bindings = bindings_default();
    for (int32_t i = 0; i < 300; i++) {
        const int32_t set = rng_below(&rng, KEY_SETS);
        const Action action = (Action)rng_below(&rng, ACTION_COUNT);
        bindings_set(&bindings, set, action, (Key)rng_between(&rng, KEY_A, KEY_UP));
        bindings_store(&bindings, &settings);
        const Bindings loaded = bindings_load(&settings);
        assert_memory_equal(&loaded, &bindings, sizeof bindings);
    }
}

TEST(a_zero_byte_settings_file_gets_a_message_and_the_game_starts) {
    Rig rig = rig_open();
    scratch_write_text(&rig.scratch, "profile/settings.ini", "");
    rig_restart(&rig);
    rig_run_ms(&rig, 0);
    rig_expect(&rig, "About your saved files");
    rig_key(&rig, KEY_ENTER);
    rig_expect_screen(&rig, "title");
    rig_click_text(&rig, "Play");
    rig_expect_screen(&rig, "play");
    rig_close(&rig);
}

TEST(a_dropped_file_that_is_no_replay_is_named) {
    Rig rig = rig_open();
    const OsPath path = scratch_write_text(&rig.scratch, "notes.txt", "not a replay at all");
    rig_send(&rig, (InputEvent){.kind = INPUT_FILE_DROP, .text = path.text});
    rig_expect_screen(&rig, "title");
    rig_expect(&rig, "notes.txt");
    rig_close(&rig);
}

TEST(a_controller_reaches_every_widget_of_every_menu) {
    static void (*const openers[])(App *) = {
        app_go_home, play_setup_open, settings_open, help_open,   join_open,      decks_open,
        ladder_open, puzzles_open,    replays_open,  record_open, expedition_open};
    Rig rig = rig_open();
    rig.app->hidden = true;
    for (int32_t i = 0; i < COUNT_OF(openers); i++) {
        // On one page, since walking off the edge of one changes the widgets.
        app_set_margin(rig.app, openers[i] == decks_open ? MIN_WING_COLUMNS * DOTS : 0);
        openers[i](rig.app);
        rig_assert_all_within_reach(&rig);
        app_go_home(rig.app);
    }
    memcpy(settings_of(&rig)->mode, "teams", sizeof "teams");
    play_setup_open(rig.app);
    rig_assert_all_within_reach(&rig);
    rig_click_text(&rig, "Two at this machine");
    rig_assert_all_within_reach(&rig);
    settings_open(rig.app);
    rig_click_text(&rig, "Keys");
    rig_assert_all_within_reach(&rig);
    rig_close(&rig);
}

// Two or three games on loopback. The network keeps the real time, so these wait for what they
// expect.
typedef struct {
    Rig host, guest, third;
    char address[32];
} Party;

static void pump(Party *party) {
    os_sleep_ms(2);
    rig_run_ms(&party->host, 2);
    rig_run_ms(&party->guest, 2);
    rig_run_ms(&party->third, 2);
}

static void await_text(Party *party, Rig *rig, const char *text) {
    const int64_t deadline = os_clock_ms() + 20000;
    while (!rig_shows(rig, text) && os_clock_ms() < deadline) {
        pump(party);
    }
    rig_expect(rig, text);
}

static Party host_a_game(void) {
    Party party = {rig_open(), rig_open(), rig_open(), ""};
    party.host.app->options.port = free_udp_port();
    snprintf(party.address, sizeof party.address, "127.0.0.1:%d",
             (int)party.host.app->options.port);
    party.host.app->options.name = "Hosta";
    party.guest.app->options.name = "Guy";
    party.third.app->options.name = "Trey";
    // No matches behind the menus, which would be most of the work.
    party.host.app->hidden = party.guest.app->hidden = party.third.app->hidden = true;
    rig_click_text(&party.host, "Host");
    rig_expect_screen(&party.host, "lobby");
    return party;
}

static void call_host(Party *party, Rig *rig) {
    rig_click_text(rig, "Join");
    rig_type(rig, party->address);
    rig_key(rig, KEY_ENTER);
}

static void end_party(Party *party) {
    rig_close(&party->third);
    rig_close(&party->guest);
    rig_close(&party->host);
}

TEST(two_players_meet_in_the_lobby_chat_and_start_and_a_third_watches) {
    Party party = host_a_game();
    rig_assert_all_within_reach(&party.host);
    call_host(&party, &party.guest);
    await_text(&party, &party.guest, "Hosta");
    rig_click_text(&party.guest, "Say something");
    rig_type(&party.guest, "good luck %s");
    rig_key(&party.guest, KEY_ENTER);
    await_text(&party, &party.host, "Guy good luck %s");
    assert_string_equal(settings_of(&party.guest)->recent_addresses[0], party.address);

    rig_click_text(&party.host, "Arena");
    const Arena *arena = &party.host.app->rules->arenas[mode_choice_current(party.host.app).arena];
    await_text(&party, &party.guest, arena->name);
    call_host(&party, &party.third);
    await_text(&party, &party.third, "Soon");
    rig_click_text(&party.third, "Soon");
    await_text(&party, &party.third, "You are watching");

    rig_click_text(&party.host, "I am ready");
    rig_click_text(&party.guest, "I am ready");
    await_text(&party, &party.guest, "3:00");
    await_text(&party, &party.host, "3:00");
    await_text(&party, &party.third, "3:00");
    rig_expect_screen(&party.third, "battle");

    rig_restart(&party.guest);
    rig_click_text(&party.guest, "Rejoin");
    await_text(&party, &party.guest, "next");
    rig_expect_screen(&party.guest, "battle");
    end_party(&party);
}

TEST(the_first_network_game_asks_for_a_name_and_no_later_one_does) {
    Rig rig = rig_at("Host");
    rig_expect(&rig, "What is your name?");
    rig_assert_all_within_reach(&rig);
    rig_click_text(&rig, "Cancel");
    rig_expect_screen(&rig, "title");
    rig_click_text(&rig, "Join");
    rig_type(&rig, " Zo\xC3\xAB ");
    rig_key(&rig, KEY_ENTER);
    rig_expect_screen(&rig, "join");
    rig_restart(&rig);
    assert_string_equal(app_player_name(rig.app), "Zo\xC3\xAB");
    rig_click_text(&rig, "Join");
    rig_expect_screen(&rig, "join");
    rig_close(&rig);
}

TEST(a_player_without_a_keyboard_can_have_a_name_made_up) {
    Rig rig = rig_at("Join");
    rig_click_text(&rig, "Make one up");
    rig_click_text(&rig, "That's me");
    rig_expect_screen(&rig, "join");
    assert_contains(app_player_name(rig.app), " ");
    rig_close(&rig);
}

TEST(a_deck_that_is_built_from_the_lobby_becomes_its_choice) {
    Party party = host_a_game();
    rig_click_text(&party.host, "Build a deck");
    rig_expect_screen(&party.host, "decks");
    rig_click_text(&party.host, "Presets");
    rig_click_text(&party.host, "Siege");
    rig_click_text(&party.host, "Use these cards");
    rig_key(&party.host, KEY_ENTER);
    rig_expect_screen(&party.host, "lobby");
    rig_run_ms(&party.host, 8000); // the toast names the deck too
    assert_false(rig_shows(&party.host, "Saved."));
    rig_expect(&party.host, "My Siege");
    end_party(&party);
}

TEST(a_port_in_use_and_a_mistyped_address_get_plain_messages) {
    Party party = host_a_game();
    party.guest.app->options.port = party.host.app->options.port;
    rig_click_text(&party.guest, "Host");
    rig_expect(&party.guest, "Cannot open a room");
    rig_click_text(&party.guest, "OK");
    rig_click_text(&party.guest, "Join");
    rig_type(&party.guest, "127.0.0.300");
    rig_key(&party.guest, KEY_ENTER);
    rig_expect_screen(&party.guest, "join");
    rig_expect(&party.guest, "is not an address");
    end_party(&party);
}

TEST(settings_of_the_first_release_keep_keys_that_the_ability_would_have_had) {
    Rig rig = rig_open();
    scratch_write_text(&rig.scratch, "profile/settings.ini",
                       "[file]\nversion = 1\n[keys]\ncard_1 = F\nemote = 1\nsecond_cancel = L\n");
    for (int32_t start = 0; start < 2; start++) {
        rig_restart(&rig);
        rig_run_ms(&rig, 0);
        assert_false(rig_shows(&rig, "About your saved files"));
        Bindings expected = bindings_default();
        expected.keys[0][ACTION_CARD_1] = KEY_F;
        expected.keys[0][ACTION_EMOTE] = KEY_1;
        expected.keys[0][ACTION_ABILITY] = KEY_E;
        expected.keys[1][ACTION_CANCEL] = KEY_L;
        expected.keys[1][ACTION_ABILITY] = KEY_BACKSPACE;
        assert_memory_equal(&rig.app->bindings, &expected, sizeof expected);
        app_save_settings(rig.app);
    }
    OsBytes saved = scratch_read(&rig.scratch, "profile/settings.ini");
    assert_contains((const char *)saved.bytes, "version = 4");
    os_bytes_free(&saved);
    rig_close(&rig);
}

TEST(a_wide_lobby_has_the_players_own_deck_and_the_chat_beside_it) {
    Party party = host_a_game();
    rig_click_text(&party.host, "Your deck");
    const DeckChoice hosts = deck_choice_current(party.host.app, 0);
    app_set_margin(party.guest.app, MIN_WING_COLUMNS * DOTS);
    call_host(&party, &party.guest);
    await_text(&party, &party.guest, "Hosta");
    rig_click_text(&party.host, "Say something");
    rig_type(&party.host, "hello");
    rig_key(&party.host, KEY_ENTER);
    await_text(&party, &party.guest, "hello");
    char dump[CANVAS_DUMP_SIZE];
    canvas_dump_wing(app_draw(party.guest.app), WING_RIGHT, dump);
    assert_contains(dump, "Hosta hello");
    canvas_dump_wing(app_draw(party.guest.app), WING_LEFT, dump);
    assert_contains(dump, "Starter");
    assert_false(rig_shows(&party.guest, hosts.name));
    end_party(&party);
}

TEST(a_toast_keeps_off_a_pages_tabs_and_off_a_battles_hand) {
    Rig rig = rig_open();
    rig_click_text(&rig, "Play");
    app_toast(rig.app, TOAST_INFO, "Some news");
    assert_true(rig_find_text(&rig, "Some news").y > UI_PAGE_BOTTOM * DOTS);
    rig_click_text(&rig, "Start the battle");
    assert_true(rig_find_text(&rig, "Some news").y < 4 * DOTS);
    rig_close(&rig);
}

TEST(tabs_that_nearly_fill_their_row_keep_their_names_apart) {
    Rig rig = rig_open();
    rig_click_text(&rig, "Help");
    rig_expect(&rig, "Tactics  ");
    rig_expect(&rig, "  Network  ");
    rig_click_text(&rig, "About");
    rig_expect(&rig, "Your settings, decks and replays");
    rig_close(&rig);
}

TEST(the_set_up_describes_the_chosen_mode_and_lists_the_others) {
    Rig rig = rig_open();
    rig_click_text(&rig, "Play");
    rig_point_at(&rig, rig_find_text(&rig, "Royale"));
    rig_expect(&rig, "Three minutes");
    rig_expect(&rig, "Royale, Triple Elixir, Sudden Death");
    rig_expect(&rig, "Teams");
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_clicks_lead_from_the_title_into_a_match_that_continue_brings_back),
        cmocka_unit_test(the_keyboard_or_a_controller_alone_does_it_in_two_presses),
        cmocka_unit_test(the_set_up_is_remembered),
        cmocka_unit_test(
            the_menus_start_on_their_arena_and_keep_the_players_own_through_every_mode),
        cmocka_unit_test(settings_outlive_a_quit_from_their_own_screen),
        cmocka_unit_test(the_space_that_opens_a_field_is_not_typed_into_it),
        cmocka_unit_test(a_key_that_is_in_use_swaps_places_and_is_kept),
        cmocka_unit_test(any_bindings_are_stored_and_read_back_the_same),
        cmocka_unit_test(a_zero_byte_settings_file_gets_a_message_and_the_game_starts),
        cmocka_unit_test(a_dropped_file_that_is_no_replay_is_named),
        cmocka_unit_test(a_controller_reaches_every_widget_of_every_menu),
        cmocka_unit_test(two_players_meet_in_the_lobby_chat_and_start_and_a_third_watches),
        cmocka_unit_test(the_first_network_game_asks_for_a_name_and_no_later_one_does),
        cmocka_unit_test(a_player_without_a_keyboard_can_have_a_name_made_up),
        cmocka_unit_test(a_deck_that_is_built_from_the_lobby_becomes_its_choice),
        cmocka_unit_test(a_port_in_use_and_a_mistyped_address_get_plain_messages),
        cmocka_unit_test(settings_of_the_first_release_keep_keys_that_the_ability_would_have_had),
        cmocka_unit_test(a_wide_lobby_has_the_players_own_deck_and_the_chat_beside_it),
        cmocka_unit_test(a_toast_keeps_off_a_pages_tabs_and_off_a_battles_hand),
        cmocka_unit_test(tabs_that_nearly_fill_their_row_keep_their_names_apart),
        cmocka_unit_test(the_set_up_describes_the_chosen_mode_and_lists_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
