// The battle screen of someone who watches.
#include "evening.h"
#include "support/testing.h"

static void say(Rig *rig, const char *text) {
    rig_key(rig, KEY_ENTER);
    rig_type(rig, text);
    rig_key(rig, KEY_ENTER);
}

static const char *first_card(Party *party, Guest who, Side side) {
    const Match *match = party_match(party, who);
    const Seat *seat = &match_state(match)->seats[side];
    return match_rules(match)->cards[seat->deck[seat->order[0]]].name;
}

TEST(watchers_know_of_each_other_and_talk_during_the_match) {
    Party party = party_play("royale", 2);
    party_watch(&party, DI);
    party_watch(&party, EVE);
    Rig *eve = &party.rigs[EVE];
    party_await(&party, EVE, "Also watching: Di");
    party_await(&party, DI, "Also watching: Eve");
    party_await(&party, BO, "2 watching");

    // These letters are shortcuts when nothing is being typed.
    rig_key(eve, KEY_ENTER);
    rig_key(eve, KEY_L);
    rig_key(eve, KEY_M);
    rig_type(eve, "100%s Bo");
    rig_key(eve, KEY_ENTER);
    party_await(&party, DI, "Eve 100%s Bo");
    rig_expect_screen(eve, "battle");
    assert_false(profile_settings(eve->app->profile)->mute_emotes);
    app_set_margin(eve->app, MAX_WING_COLUMNS * DOTS);
    say(&party.rigs[DI], "no, Ada");
    party_run_ms(&party, 500);
    assert_true(rig_wing_shows(eve, WING_RIGHT, "Di no, Ada"));
    assert_false(rig_draws(&party.rigs[ADA], "no, Ada"));

    evening_surrender(&party, BO);
    party_await(&party, EVE, "ADA WINS");
    rig_expect(eve, "Matches won: Ada 1, Bo 0");
    party_await(&party, ADA, "Di no, Ada");
    party_end(&party);
}

TEST(hands_show_only_while_the_host_has_them_open_and_the_players_are_told) {
    Party party = party_meet("royale", 2);
    party_watch(&party, EVE);
    evening_ask(&party, ADA, (RoomRequest){.kind = REQUEST_OPEN_HANDS, .allowed = true});
    evening_play(&party, ADA, BO);
    for (int32_t step = 0; step < 2; step++) {
        const bool open = step == 0;
        for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
            assert_int_equal(rig_draws(&party.rigs[EVE], first_card(&party, EVE, side)), open);
        }
        assert_int_equal(rig_draws(&party.rigs[BO], "Watchers see your hand"), open);
        evening_ask(&party, ADA, (RoomRequest){.kind = REQUEST_OPEN_HANDS, .allowed = false});
    }
    party_end(&party);
}

TEST(a_watcher_sees_both_players_pairs_in_a_draft) {
    Party party = party_meet("draft", 2);
    party_watch(&party, EVE);
    evening_ready(&party, ADA);
    evening_ready(&party, BO);
    party_await(&party, EVE, "Bo keeps one of pair 1 of 4");
    const Match *match = party_match(&party, EVE);
    for (int32_t i = 0; i < 2 * SIDE_COUNT; i++) {
        const int32_t card = match_state(match)->seats[i / 2].deck[i % 2];
        assert_true(rig_draws(&party.rigs[EVE],
                              message_of("%.10s", match_rules(match)->cards[card].about).text));
    }
    rig_key(&party.rigs[EVE], KEY_1);
    rig_key(&party.rigs[ADA], KEY_1);
    party_await(&party, EVE, "Ada keeps one of pair 2 of 4");
    assert_true(rig_draws(&party.rigs[EVE], "Bo keeps one of pair 1 of 4"));
    party_end(&party);
}

// No frame on the way may be a result, or the lobby.
static void await_table(Party *party, const char *blue) {
    Rig *eve = &party->rigs[EVE];
    for (int32_t frame = 0; frame < 90; frame++) {
        party_run_ms(party, 33);
        rig_expect_screen(eve, "battle");
    }
    assert_false(rig_draws(eve, "Statistics"));
    assert_false(rig_draws(eve, "TABLE"));
    assert_string_equal(match_header(party_match(party, EVE))->players[SIDE_BLUE].name, blue);
    rig_expect(eve, blue);
}

TEST(a_key_a_button_or_a_click_turns_to_another_table_and_the_lobby_is_one_more) {
    Party party = evening_at_two_tables();
    party_watch(&party, EVE);
    Rig *eve = &party.rigs[EVE];
    party_await(&party, EVE, "Table 2");
    rig_key(eve, KEY_RIGHT);
    await_table(&party, "Ada");
    rig_pad(eve, 0, PAD_LEFT_SHOULDER);
    await_table(&party, "Cy");
    rig_click_text(eve, "Next table");
    await_table(&party, "Ada");
    rig_key(eve, KEY_RIGHT);
    rig_key(eve, KEY_LEFT);
    await_table(&party, "Ada");

    rig_click_text(eve, "Lobby");
    party_run_ms(&party, 2000);
    rig_expect_screen(eve, "lobby");
    assert_int_equal(party_view(&party, EVE)->stage, ROOM_FINISHED);
    party_end(&party);
}

TEST(a_watcher_sees_a_result_out_before_the_other_table_is_shown) {
    Party party = evening_at_two_tables();
    party_watch(&party, EVE);
    party_await(&party, EVE, "Table 2");
    evening_surrender(&party, CY);
    party_await(&party, EVE, "DI WINS");
    party_run_ms(&party, 3000);
    rig_expect(&party.rigs[EVE], "Coming up: Ada v Bo");
    party_run_ms(&party, 3000);
    assert_false(rig_draws(&party.rigs[EVE], "DI WINS"));
    rig_expect(&party.rigs[EVE], "Table 1");
    party_end(&party);
}

TEST(the_watcher_of_a_table_that_is_cleared_goes_on_with_the_party) {
    Party party = evening_at_two_tables();
    party_watch(&party, EVE);
    party_await(&party, EVE, "Table 2");
    rig_key(&party.rigs[EVE], KEY_LEFT);
    party_await(&party, EVE, "Table 1");
    evening_leave(&party, BO);
    party_await(&party, EVE, "ADA WINS");
    party_await(&party, EVE, "Table 2");
    party_end(&party);
}

TEST(a_watcher_whose_turn_comes_is_taken_to_the_table) {
    Party party = party_meet("royale", 4);
    evening_play(&party, ADA, BO);
    evening_ask(&party, CY, (RoomRequest){.kind = REQUEST_QUEUE});
    room_client_watch(evening_client(&party, CY), 0);
    party_await_screen(&party, CY, "battle");
    evening_ask(&party, DI, (RoomRequest){.kind = REQUEST_QUEUE});
    party_run_ms(&party, 1000);
    rig_expect_screen(&party.rigs[CY], "lobby");
    assert_string_equal(party_seats(&party, CY).text, "Cy,Di");
    rig_expect(&party.rigs[CY], "I am ready");
    party_end(&party);
}

TEST(a_host_who_only_watches_cannot_close_the_room_by_leaving_the_battle) {
    Party party = party_meet("royale", 3);
    Rig *host = &party.rigs[ADA];
    evening_ask(&party, ADA, (RoomRequest){.kind = REQUEST_STAND});
    evening_ask(&party, CY, (RoomRequest){.kind = REQUEST_QUEUE});
    room_client_watch(evening_client(&party, ADA), 0);
    evening_play(&party, CY, BO);
    rig_send(host, (InputEvent){.kind = INPUT_QUIT});
    rig_expect(host, "Everyone's matches stop with it.");
    party_click(&party, ADA, "Stay");
    rig_key(host, KEY_ESCAPE);
    assert_false(rig_shows(host, "Close the room"));
    rig_click_text(host, "Back to the lobby");
    party_await(&party, BO, "2:56");
    rig_expect_screen(host, "lobby");
    assert_false(app_is_done(host->app));
    party_end(&party);
}

TEST(a_watcher_whose_own_cable_is_out_is_told_so) {
    Party party = party_play("royale", 2);
    party_watch(&party, EVE);
    party_await_screen(&party, EVE, "battle");
    party.frozen[ADA] = party.frozen[BO] = true;
    party_await(&party, EVE, "No connection to Ada");
    assert_false(rig_draws(&party.rigs[EVE], "Waiting for"));
    party_end(&party);
}

// The first pairing of a round robin of three is played, while the third entrant watches.
static void see_result_and_be_called(bool on_big_screen) {
    Party party = party_meet("royale", 3);
    evening_start_tournament(&party, FORMAT_ROUND_ROBIN, 1);
    Guest idle = ADA;
    while (party_view(&party, idle)->seats != 0) {
        idle++;
    }
    const Guest winner = (idle + 1) % 3;
    const Guest loser = (idle + 2) % 3;
    Rig *watcher = &party.rigs[idle];
    evening_play(&party, winner, loser);
    party_click(&party, idle, on_big_screen ? "Big screen" : "Watch a match");
    party_await(&party, idle, "has played");
    evening_surrender(&party, loser);
    party_run_ms(&party, 4500);
    assert_int_not_equal(party_view(&party, idle)->seats, 0);
    assert_true(rig_draws(watcher, " WINS"));
    party_run_ms(&party, 3000);
    rig_expect_screen(watcher, "lobby");
    rig_expect(watcher, "I am ready");
    rig_expect(watcher, message_of("%s beat %s.", party.rigs[winner].app->options.name,
                                   party.rigs[loser].app->options.name)
                            .text);
    party_end(&party);
}

TEST(a_watcher_who_is_called_by_the_end_of_a_match_first_sees_who_won) {
    see_result_and_be_called(false);
    see_result_and_be_called(true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(watchers_know_of_each_other_and_talk_during_the_match),
        cmocka_unit_test(hands_show_only_while_the_host_has_them_open_and_the_players_are_told),
        cmocka_unit_test(a_watcher_sees_both_players_pairs_in_a_draft),
        cmocka_unit_test(
            a_key_a_button_or_a_click_turns_to_another_table_and_the_lobby_is_one_more),
        cmocka_unit_test(a_watcher_sees_a_result_out_before_the_other_table_is_shown),
        cmocka_unit_test(the_watcher_of_a_table_that_is_cleared_goes_on_with_the_party),
        cmocka_unit_test(a_watcher_whose_turn_comes_is_taken_to_the_table),
        cmocka_unit_test(a_host_who_only_watches_cannot_close_the_room_by_leaving_the_battle),
        cmocka_unit_test(a_watcher_whose_own_cable_is_out_is_told_so),
        cmocka_unit_test(a_watcher_who_is_called_by_the_end_of_a_match_first_sees_who_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
