// The result screen in a room, and the ways out of a match.
#include <string.h>

#include "app/openers.h"
#include "evening.h"
#include "profile/record.h"
#include "support/testing.h"

// Ada has beaten Bo, and both look at that.
static Party win_one(int32_t people) {
    Party party = party_meet("royale", people);
    evening_play(&party, ADA, BO);
    evening_surrender(&party, BO);
    party_await(&party, ADA, "Matches won: 1 to 0");
    return party;
}

TEST(a_new_guests_ready_is_not_the_last_guests_rematch_and_the_score_stays) {
    Party party = win_one(2);
    Rig *host = &party.rigs[ADA];
    evening_leave(&party, BO);
    party_await(&party, ADA, "Bo has left.");
    party_join(&party, CY);
    evening_ready(&party, CY);
    party_await(&party, ADA, "Cy is ready.");
    rig_expect(host, "Bo has left. Next you play Cy.");
    rig_expect(host, "Matches won: 1 to 0");
    assert_false(rig_draws(host, "rematch") || rig_draws(host, "√") ||
                 rig_draws(host, "Play again"));
    party_run_ms(&party, 1000);
    party_click(&party, ADA, "I am ready");
    party_await(&party, ADA, "3:00");
    party_end(&party);
}

TEST(play_again_never_starts_another_mode) {
    Party party = win_one(2);
    Rig *guest = &party.rigs[BO];
    const Point again = rig_find_text(guest, "Play again");
    evening_ask(&party, ADA, (RoomRequest){.kind = REQUEST_MATCH, .mode_id = "draft", .delay = 10});
    // The click was on its way when the mode changed.
    rig_click(guest, again);
    assert_false(party_view(&party, BO)->ready);
    rig_expect(guest, "Next: Draft in");
    assert_false(rig_draws(guest, "Play again"));
    party_run_ms(&party, 1000);
    party_click(&party, BO, "Play Draft");
    party_click(&party, ADA, "Play Draft");
    party_await(&party, BO, "Pair 1 of 4");
    party_end(&party);
}

TEST(the_chat_is_on_the_result_screen_and_a_controller_reaches_it) {
    Party party = win_one(2);
    rig_assert_all_within_reach(&party.rigs[ADA]);
    party_click(&party, BO, "Say something");
    rig_type(&party.rigs[BO], "well played");
    rig_key(&party.rigs[BO], KEY_ENTER);
    party_await(&party, ADA, "Bo well played");
    rig_expect_screen(&party.rigs[ADA], "battle");
    assert_false(party_view(&party, BO)->ready);
    party_end(&party);
}

TEST(a_spectator_is_promised_no_rematch_once_the_guest_has_left) {
    Party party = party_play("royale", 2);
    party_watch(&party, EVE);
    party_await_screen(&party, EVE, "battle");
    evening_surrender(&party, BO);
    party_await(&party, EVE, "A rematch will show here.");
    evening_leave(&party, BO);
    party_await(&party, EVE, "Bo has left.");
    assert_false(rig_draws(&party.rigs[EVE], "rematch"));
    party_end(&party);
}

TEST(the_loser_is_told_of_the_queue_and_the_winner_of_the_next_opponent) {
    Party party = party_meet("royale", 3);
    evening_play(&party, ADA, BO);
    evening_ask(&party, CY, (RoomRequest){.kind = REQUEST_QUEUE});
    evening_surrender(&party, BO);
    party_await(&party, BO, "You are first in the queue.");
    rig_expect(&party.rigs[BO], "Matches won: 0 to 1");
    party_await(&party, ADA, "Next you play Cy.");
    assert_false(rig_draws(&party.rigs[ADA], "has left"));
    evening_play(&party, ADA, CY);
    party_click(&party, BO, "Watch Ada v Cy");
    party_await(&party, BO, "Next table");
    party_end(&party);
}

TEST(a_final_of_three_counts_its_games_and_leads_on_to_the_champion) {
    Party party = party_meet("royale", 2);
    evening_start_tournament(&party, FORMAT_KNOCKOUT, 3);
    evening_play(&party, ADA, BO);
    evening_surrender(&party, BO);
    party_await(&party, BO, "Best of 3: 1-0 to Ada");
    rig_expect(&party.rigs[BO], "Royale · Table 1 · Final");
    rig_expect(&party.rigs[BO], "It starts in 0:4");
    party_click(&party, BO, "Play game 2");
    party_click(&party, ADA, "Play game 2");
    party_await(&party, BO, "2:59");
    evening_surrender(&party, BO);
    party_await(&party, BO, "Best of 3: won 2-0 by Ada");
    rig_expect(&party.rigs[BO], "Ada won the tournament!");
    rig_expect(&party.rigs[BO], "See the champion");
    rig_key(&party.rigs[BO], KEY_ENTER);
    rig_expect_screen(&party.rigs[BO], "lobby");
    party_end(&party);
}

// Ada's --ticks stops each match of a knockout after 8 s, and she has felled a tower by then.
static Party lead_by_a_crown(void) {
    static const char rules[] =
        "[unit princess_tower]\nhealth = 1\n[mode royale]\nelixir_start = 10\n";
    Party party = party_prepare();
    party_turn_on(&party, ADA,
                  mod_make("frail", &(ModFile){"a.ini", (const uint8_t *)rules, strlen(rules)}, 1,
                           &(Faults){0}));
    App *app = party.rigs[ADA].app;
    app->options.stop_tick = 8 * TICKS_PER_SECOND;
    app->options.play = (RoomFormat){FORMAT_KNOCKOUT, 3, false};
    app->options.deck = "fireball,zap,arrows,meteor,poison,knight,archers,giant";
    assert_true(network_host(app, mode_choice_named(app->rules, "royale", ""), true, NULL));
    party_join(&party, BO);
    evening_ready(&party, BO);
    party_await(&party, ADA, "2:59");

    Match *match = party_match(&party, ADA);
    const int32_t seat = seats_first(party_view(&party, ADA)->table.seats);
    const Arena *arena = &match_rules(match)->arenas[match_state(match)->arena];
    const CellRect blues = tower_rect(match_rules(match), &arena->towers[1]);
    const CellRect tower = seat == SIDE_BLUE ? rect_reflected(arena, blues) : blues;
    Command spell = {COMMAND_PLAY, seat, .play.cell = {tower.x + 1, tower.y + 1}};
    while (spell.play.deck_index < MAX_DECK && match_submit(match, &spell) != REFUSAL_NONE) {
        spell.play.deck_index++;
    }
    return party;
}

TEST(the_crowns_decide_a_tournaments_match_that_the_hosts_tick_limit_stops) {
    Party party = lead_by_a_crown();
    party_await(&party, BO, "D E F E A T");
    rig_expect(&party.rigs[BO], "crowns decide");
    rig_expect(&party.rigs[BO], "Best of 3: 1-0 to Ada");
    party_await(&party, ADA, "V I C T O R Y");
    party_end(&party);
}

TEST(such_a_match_has_no_result_once_its_tournament_is_stopped) {
    Party party = lead_by_a_crown();
    party.rigs[ADA].app->options.stop_tick = NONE; // or the window would close
    evening_ask(&party, ADA, (RoomRequest){.kind = REQUEST_STOP});
    party_await(&party, BO, "The match was stopped at tick 240");
    party_end(&party);
}

static void leave_match(Party *party, Guest who, const char *consequence) {
    Rig *rig = &party->rigs[who];
    rig_key(rig, KEY_ESCAPE);
    rig_click_text(rig, "Leave the match");
    rig_expect(rig, consequence);
    rig_key(rig, KEY_LEFT);
    rig_key(rig, KEY_ENTER);
    party_await_screen(party, who, "lobby");
    assert_int_equal(profile_record(rig->app->profile)->opponents.items[0].losses, 1);
}

TEST(host_and_guest_give_up_their_matches_and_the_party_goes_on) {
    Party party = evening_at_two_tables();
    rig_key(&party.rigs[ADA], KEY_ESCAPE);
    rig_click_text(&party.rigs[ADA], "Close the room");
    rig_expect(&party.rigs[ADA], "all other");
    rig_key(&party.rigs[ADA], KEY_ESCAPE);
    rig_key(&party.rigs[ADA], KEY_ESCAPE);
    leave_match(&party, ADA, "You surrender");
    party_await(&party, BO, "Ada surrendered.");
    assert_int_equal(party_view(&party, CY)->stage, ROOM_PLAYING);
    leave_match(&party, DI, "You surrender");
    party_await(&party, CY, "Di surrendered.");
    assert_string_equal(party_seats(&party, DI).text, "Cy,Di");
    party_end(&party);
}

TEST(in_teams_whoever_leaves_is_free_at_once_and_a_bot_plays_on) {
    Party party = party_play("teams", 4);
    leave_match(&party, ADA, "A bot takes your seat");
    party_await(&party, CY, "Ada left; a bot plays");
    assert_true(room_client_say(evening_client(&party, ADA), "sorry"));
    room_client_watch(evening_client(&party, ADA), 0);
    party_await(&party, ADA, "Next table");
    evening_surrender(&party, CY);
    party_await(&party, ADA, "BO & DI WIN");
    assert_int_equal(profile_record(party.rigs[ADA].app->profile)->opponents.items[0].losses, 1);
    party_end(&party);
}

TEST(a_match_that_waits_for_the_opponent_can_be_left_too) {
    Party party = party_play("royale", 2);
    party.frozen[BO] = true;
    party_await(&party, ADA, "Waiting for Bo");
    const int64_t before_ms = party.rigs[ADA].now_ms;
    leave_match(&party, ADA, "You surrender");
    assert_in_range(party.rigs[ADA].now_ms - before_ms, 0, 2000);
    party.frozen[BO] = false;
    party_await(&party, BO, "Ada surrendered.");
    party_end(&party);
}

TEST(a_scripted_guest_quits_after_its_match_on_whatever_screen) {
    Party party = party_play("royale", 2);
    App *guest = party.rigs[BO].app;
    match_submit(party_match(&party, ADA), &(Command){.kind = COMMAND_SURRENDER});
    party_click(&party, BO, "Watch replay");
    party_await_screen(&party, BO, "viewer");
    guest->options.stop_tick = 1000;
    party_run_ms(&party, NET_LINGER_MS);
    assert_true(app_is_done(guest));
    assert_null(app_failure(guest));
    party_end(&party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_guests_ready_is_not_the_last_guests_rematch_and_the_score_stays),
        cmocka_unit_test(play_again_never_starts_another_mode),
        cmocka_unit_test(the_chat_is_on_the_result_screen_and_a_controller_reaches_it),
        cmocka_unit_test(a_spectator_is_promised_no_rematch_once_the_guest_has_left),
        cmocka_unit_test(the_loser_is_told_of_the_queue_and_the_winner_of_the_next_opponent),
        cmocka_unit_test(a_final_of_three_counts_its_games_and_leads_on_to_the_champion),
        cmocka_unit_test(the_crowns_decide_a_tournaments_match_that_the_hosts_tick_limit_stops),
        cmocka_unit_test(such_a_match_has_no_result_once_its_tournament_is_stopped),
        cmocka_unit_test(host_and_guest_give_up_their_matches_and_the_party_goes_on),
        cmocka_unit_test(in_teams_whoever_leaves_is_free_at_once_and_a_bot_plays_on),
        cmocka_unit_test(a_match_that_waits_for_the_opponent_can_be_left_too),
        cmocka_unit_test(a_scripted_guest_quits_after_its_match_on_whatever_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
