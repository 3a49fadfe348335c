// The lobby, worked as players would work it.
#include <string.h>

#include "app/openers.h"
#include "evening.h"
#include "support/testing.h"

#define assert_seats(party, who, names) assert_string_equal(party_seats(party, who).text, names)

static void type_line(Party *party, Guest who, const char *text) {
    rig_type(&party->rigs[who], text);
    rig_key(&party->rigs[who], KEY_ENTER);
    party_run_ms(party, 500);
}

TEST(it_says_what_the_start_is_waiting_for) {
    Party party = party_meet("teams", 2);
    party_await(&party, ADA, "Waiting for 2 more players, or bots.");
    party_join(&party, CY);
    party_await(&party, BO, "Waiting for one more player.");
    party_join(&party, DI);
    party_await(&party, ADA, "when everyone is ready");
    party_click(&party, ADA, "I am ready");
    party_await(&party, ADA, "Waiting for Bo, Cy and Di to be ready.");
    party_click(&party, BO, "I am ready");
    party_click(&party, CY, "I am ready");
    party_await(&party, DI, "Everyone else is ready.");

    party.frozen[BO] = true;
    party_await(&party, DI, "No answer from Bo.");
    party.frozen[BO] = false;
    party.frozen[ADA] = true;
    party_await(&party, DI, "No answer from the host, Ada.");
    assert_true(rig_draws(&party.rigs[DI], "! No answer"));
    party_end(&party);
}

TEST(the_host_adds_changes_moves_and_takes_away_a_bot) {
    Party party = party_meet("teams", 3);
    party_click(&party, ADA, "Empty seat");
    party_click(&party, ADA, "Add a bot");
    party_click(&party, ADA, "Normal bot");
    party_click(&party, ADA, "Level");
    party_click(&party, ADA, "Swap with Cy");
    assert_seats(&party, BO, "Ada,Bo,Hard bot,Cy");
    party_click(&party, ADA, "Swap");
    assert_seats(&party, BO, "Bo,Ada,Cy,Hard bot");
    party_click(&party, ADA, "Hard bot");
    party_click(&party, ADA, "Take the bot away");
    assert_seats(&party, CY, "Bo,Ada,Cy,-");
    party_end(&party);
}

TEST(a_controller_alone_fills_the_seats_with_bots_and_starts) {
    Party party = party_meet("royale", 1);
    Rig *rig = &party.rigs[ADA];
    rig_assert_all_within_reach(rig);
    rig_focus_text(rig, "Empty seat");
    rig_pad(rig, 0, PAD_A);
    rig_assert_all_within_reach(rig);
    rig_focus_text(rig, "Add a bot");
    rig_pad(rig, 0, PAD_A);
    party_run_ms(&party, 500);
    party_start(&party, 1);
    assert_int_equal(match_header(party_match(&party, ADA))->players[SIDE_RED].kind, PLAYER_BOT);
    party_end(&party);
}

TEST(a_controller_reaches_all_of_a_lobby_of_four) {
    Party party = party_meet("teams", 2);
    rig_assert_all_within_reach(&party.rigs[ADA]);
    rig_assert_all_within_reach(&party.rigs[BO]);
    party_click(&party, ADA, "Options");
    rig_assert_all_within_reach(&party.rigs[ADA]);
    party_end(&party);
}

TEST(a_guest_moves_to_an_empty_seat_and_the_host_removes_a_player) {
    Party party = party_meet("teams", 2);
    party_click(&party, BO, "+ Sit here");
    assert_seats(&party, ADA, "Ada,-,-,Bo");
    party_click(&party, BO, "Bo");
    party_click(&party, BO, "Move to the other side");
    assert_seats(&party, ADA, "Ada,-,Bo,-");
    party_click(&party, BO, "Ada");
    assert_false(rig_shows(&party.rigs[BO], "Remove"));
    party_click(&party, ADA, "Bo");
    party_click(&party, ADA, "Remove from the room");
    party_await(&party, BO, "The host removed you from the room.");
    assert_seats(&party, ADA, "Ada,-,-,-");
    party_end(&party);
}

TEST(the_menu_of_a_player_who_has_gone_closes) {
    Party party = party_meet("royale", 2);
    party_click(&party, ADA, "Bo");
    rig_expect(&party.rigs[ADA], "Remove from the room");
    party_click(&party, BO, "Leave");
    party_join(&party, CY);
    assert_false(rig_shows(&party.rigs[ADA], "Remove from the room"));
    party_end(&party);
}

static void add_second_player(Party *party, Guest who, const char *name) {
    party_click(party, who, "+ A second player");
    type_line(party, who, name);
}

TEST(two_at_one_machine_play_two_at_another_with_their_own_decks) {
    Party party = party_meet("teams", 2);
    add_second_player(&party, BO, "Bea");
    add_second_player(&party, ADA, "Al");
    assert_seats(&party, ADA, "Ada,Bo,Al,Bea");
    party_click(&party, BO, "Random deck");
    const App *app = party.rigs[BO].app;
    const Preset *first = &app->content->decks.presets[0];
    assert_string_equal(profile_settings(app->profile)->teams[2].deck, first->name);
    rig_expect(&party.rigs[BO], "We are ready");
    party_start(&party, 2);

    const Match *match = party_match(&party, BO);
    int32_t sum = 0;
    for (int32_t i = 0; i < first->deck.count; i++) {
        sum += first->deck.cards[i] - match_header(match)->setup.seats[3].deck[i];
    }
    assert_int_equal(sum, 0);
    assert_int_equal(match_seating(match)->holders[1], HOLDER_PERSON);
    assert_int_equal(match_seating(match)->holders[3], HOLDER_PERSON);
    party_end(&party);
}

TEST(the_second_player_can_leave_the_seat_again) {
    Party party = party_meet("teams", 1);
    add_second_player(&party, ADA, "");
    assert_seats(&party, ADA, "Ada,-,Player 2,-");
    party_click(&party, ADA, "Here");
    party_click(&party, ADA, "Change the name, or leave");
    party_click(&party, ADA, "Leave the seat");
    assert_seats(&party, ADA, "Ada,-,-,-");
    party_end(&party);
}

TEST(a_player_whose_seat_goes_with_the_mode_is_told_so) {
    Party party = party_meet("teams", 3);
    party_click(&party, ADA, "Mode");
    party_await(&party, CY, "You are first in the queue.");
    assert_false(rig_shows(&party.rigs[CY], "I am ready"));
    party_click(&party, BO, "Leave");
    party_click(&party, BO, "Leave it");
    party_await(&party, CY, "I am ready");
    party_end(&party);
}

TEST(a_password_is_set_when_its_field_is_left_and_not_before) {
    Party party = party_meet("royale", 1);
    const RoomSettings *settings = &party_view(&party, ADA)->state.settings;
    party_click(&party, ADA, "Options");
    party_click(&party, ADA, "None");
    rig_type(&party.rigs[ADA], "sesame");
    party_run_ms(&party, 500);
    assert_false(settings->locked);
    party_click(&party, ADA, "Done");
    assert_true(settings->locked);

    assert_true(network_join(party_rig(&party, BO)->app, "127.0.0.1", false, NULL));
    party_await(&party, BO, "This room has a password.");
    type_line(&party, BO, "sesame");
    party_await_screen(&party, BO, "lobby");
    party_click(&party, ADA, "Options");
    party_click(&party, ADA, "No password");
    assert_false(settings->locked);
    party_end(&party);
}

TEST(a_spectator_has_the_same_chat_until_the_host_turns_spectators_off) {
    Party party = party_meet("teams", 2);
    party_watch(&party, EVE);
    party_click(&party, EVE, "Say something");
    type_line(&party, EVE, "go blue");
    party_await(&party, BO, "Eve go blue");
    party_click(&party, ADA, "Options");
    party_click(&party, ADA, "Spectators");
    party_await(&party, EVE, "turned spectators off");
    party_end(&party);
}

TEST(a_host_who_rejoins_finds_the_room_as_it_was) {
    Party party = party_prepare();
    App *host = party_rig(&party, ADA)->app;
    host->options.password = party_rig(&party, BO)->app->options.password = "sesame";
    host->options.delay = 7;
    assert_true(network_host(host, mode_choice_named(host->rules, "triple", "ruins"), false, NULL));
    party_join(&party, BO);
    party_start(&party, 2);
    party_restart(&party, ADA);
    party_click(&party, ADA, "Rejoin");
    party_await(&party, ADA, "2:57");
    evening_surrender(&party, BO);
    party_click(&party, ADA, "Lobby");
    Rig *rig = &party.rigs[ADA];
    rig_expect(rig, match_mode(party_match(&party, ADA))->name);
    rig_expect(rig, "Ruins");
    rig_expect(rig, "Cards land in 0.23 s · Password");
    assert_true(rig_draws(rig, "1 win"));
    party_click(&party, ADA, "Options");
    rig_expect(rig, "Set; type another");
    party_end(&party);
}

static OsPath journal_of(const Rig *rig) {
    OsPath path;
    assert_true(os_path_format(&path, NULL, "%s-1", profile_journal_path(rig->app->profile)));
    return path;
}

TEST(a_guest_who_was_ready_when_the_game_stopped_rejoins_the_lobby) {
    Party party = party_meet("royale", 2);
    party_click(&party, BO, "I am ready");
    // A window that is closed in the lobby takes its journal along, and a crash does not.
    const OsPath journal = journal_of(&party.rigs[BO]);
    OsBytes kept;
    assert_int_equal(os_file_read(journal.text, 1 << 20, &kept, NULL), OS_OK);
    party_restart(&party, BO);
    assert_true(os_file_replace(journal.text, kept.bytes, kept.size, NULL));
    os_bytes_free(&kept);
    party_restart(&party, BO);
    party_click(&party, BO, "Rejoin");
    party_await_screen(&party, BO, "lobby");
    assert_seats(&party, BO, "Ada,Bo");
    party_end(&party);
}

TEST(a_journal_of_the_first_release_is_offered_and_explained) {
    Party party = party_prepare();
    Rig *rig = party_rig(&party, ADA);
    static const uint8_t journal[] = {'G', 'R', 'J', 'N', 1, 0};
    assert_true(os_file_replace(journal_of(rig).text, journal, sizeof journal, NULL));
    party_restart(&party, ADA);
    rig_expect(rig, "A network match was left unfinished.");
    party_click(&party, ADA, "Rejoin");
    rig_expect(rig, "1.0");
    party_end(&party);
}

TEST(with_players_the_match_starts_by_itself_and_bots_have_the_rest) {
    Party party = party_prepare();
    App *host = party_rig(&party, ADA)->app;
    host->options.players = 2;
    assert_true(network_host(host, mode_choice_named(host->rules, "teams", ""), true, NULL));
    party_await(&party, ADA, "Waiting for one more player");
    assert_true(network_join(party_rig(&party, BO)->app, "127.0.0.1", true, NULL));
    party_await_screen(&party, BO, "battle");
    assert_string_equal(rig_players(match_header(party_match(&party, BO))).text,
                        "Ada, Bo, Normal bot, Normal bot 2");
    party_end(&party);
}

TEST(a_host_who_waits_for_nobody_still_plays_their_own_deck) {
    Party party = party_prepare();
    App *host = party_rig(&party, ADA)->app;
    host->options.players = 1;
    host->options.deck = "knight,archers,goblins,skeletons,berserker,spear_goblins,bats,bomber";
    assert_true(network_host(host, mode_choice_named(host->rules, "royale", ""), true, NULL));
    party_await_screen(&party, ADA, "battle");
    Deck deck = {.count = 8};
    char ids[DECK_IDS_SIZE];
    memcpy(deck.cards, match_header(party_match(&party, ADA))->setup.seats[0].deck,
           sizeof deck.cards);
    deck_to_ids(host->rules, &deck, ids);
    assert_contains(ids, "berserker");
    assert_contains(ids, "spear_goblins");
    assert_contains(ids, "bomber");
    party_end(&party);
}

TEST(a_guest_is_told_of_custom_rules) {
    Party party = party_prepare();
    Rig *host = party_rig(&party, ADA);
    const OsPath data = scratch_copy(&host->scratch, "data", "data");
    OsBytes modes = scratch_read(&host->scratch, "data/rules/modes.ini");
    char *name = strstr((char *)modes.bytes, "= Royale");
    assert_non_null(name);
    name[2] = 'L';
    scratch_write(&host->scratch, "data/rules/modes.ini", modes.bytes, modes.size);
    os_bytes_free(&modes);
    const OsPath profile = scratch_path(&host->scratch, "profile");
    const AppConfig config = {.profile_folder = profile.text,
                              .data_folder = data.text,
                              .options = host->app->options,
                              .silent = true};
    app_destroy(host->app);
    host->app = app_create(&config, NULL);
    host->app->one_clock = true;
    rig_run_ms(host, 0);
    rig_click_text(host, "Host");
    party_join(&party, BO);
    rig_expect(&party.rigs[BO], "Loyale in");
    rig_expect(&party.rigs[BO], "The host plays with custom rules.");
    party_end(&party);
}

TEST(a_guest_is_told_when_the_sides_have_different_rules) {
    static const char rules[] = "[mode royale]\nblue = rich\n[side rich]\nelixir_rate = 120%\n";
    const ModFile file = {"rules.ini", (const uint8_t *)rules, sizeof rules - 1};
    Party party = party_prepare();
    party_turn_on(&party, ADA, mod_make("snow", &file, 1, &(Faults){0}));
    rig_click_text(party_rig(&party, ADA), "Host");
    party_join(&party, BO);
    party_await(&party, BO, "Blue and Red have different rules.");
    party_click(&party, ADA, "I am ready");
    party_click(&party, BO, "I am ready");
    party_await(&party, BO, "In this match Blue and Red");
    party_end(&party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_says_what_the_start_is_waiting_for),
        cmocka_unit_test(the_host_adds_changes_moves_and_takes_away_a_bot),
        cmocka_unit_test(a_controller_alone_fills_the_seats_with_bots_and_starts),
        cmocka_unit_test(a_controller_reaches_all_of_a_lobby_of_four),
        cmocka_unit_test(a_guest_moves_to_an_empty_seat_and_the_host_removes_a_player),
        cmocka_unit_test(the_menu_of_a_player_who_has_gone_closes),
        cmocka_unit_test(two_at_one_machine_play_two_at_another_with_their_own_decks),
        cmocka_unit_test(the_second_player_can_leave_the_seat_again),
        cmocka_unit_test(a_player_whose_seat_goes_with_the_mode_is_told_so),
        cmocka_unit_test(a_password_is_set_when_its_field_is_left_and_not_before),
        cmocka_unit_test(a_spectator_has_the_same_chat_until_the_host_turns_spectators_off),
        cmocka_unit_test(a_host_who_rejoins_finds_the_room_as_it_was),
        cmocka_unit_test(a_guest_who_was_ready_when_the_game_stopped_rejoins_the_lobby),
        cmocka_unit_test(a_journal_of_the_first_release_is_offered_and_explained),
        cmocka_unit_test(with_players_the_match_starts_by_itself_and_bots_have_the_rest),
        cmocka_unit_test(a_host_who_waits_for_nobody_still_plays_their_own_deck),
        cmocka_unit_test(a_guest_is_told_of_custom_rules),
        cmocka_unit_test(a_guest_is_told_when_the_sides_have_different_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
