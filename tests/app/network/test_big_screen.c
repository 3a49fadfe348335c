// The big screen, and its choice of table.
#include <stdlib.h>

#include "app/network/director.h"
#include "app/route.h"
#include "evening.h"
#include "online/internal.h"
#include "support/testing.h"

// So many level matches between people, which have just begun.
static RoomView *room_of(int32_t tables) {
    RoomView *view = calloc(1, sizeof *view);
    assert_non_null(view);
    for (int32_t table = 0; table < tables; table++) {
        view->tables[table] = (TableSummary){.seat_count = SIDE_COUNT,
                                             .occupants = {OCCUPANT_PERSON, OCCUPANT_PERSON},
                                             .pairing = NONE,
                                             .playing = true,
                                             .match_number = table + 1};
    }
    return view;
}

static int32_t first_choice(const RoomView *view) {
    return director_choose(&(Director){0}, view, NULL, 0);
}

TEST(it_prefers_the_late_the_close_people_and_above_all_a_final) {
    RoomView *view = room_of(3);
    view->tables[1].seconds = 80;
    view->tables[2].seconds = 40;
    assert_int_equal(first_choice(view), 1);
    view->tables[1].crowns[SIDE_RED] = 1;
    assert_int_equal(first_choice(view), 2);
    view->tables[2].occupants[SIDE_RED] = OCCUPANT_BOT;
    assert_int_equal(first_choice(view), 0);
    view->tables[0].held = true;
    assert_int_equal(first_choice(view), 1);
    view->tournament = (Tournament){.format = FORMAT_KNOCKOUT, .pairing_count = 3};
    view->tables[1].pairing = 1;
    view->tables[2].pairing = 2;
    assert_int_equal(first_choice(view), 2);
    free(view);
}

TEST(it_does_not_flit_and_moves_at_once_when_its_match_is_over) {
    RoomView *view = room_of(2);
    Director director = {0};
    assert_int_equal(director_choose(&director, view, NULL, 0), 0);
    view->tables[0].crowns[SIDE_BLUE] = 1;
    assert_int_equal(director_choose(&director, view, NULL, (int64_t)2 * DIRECTOR_STAYS_MS), 0);

    // However the two take turns to be the better one.
    int32_t cuts = 0;
    for (int32_t second = 60; second < 180; second++) {
        const int32_t before = director.table;
        view->tables[second % 2].crowns[SIDE_BLUE] = 2;
        view->tables[1 - second % 2].crowns[SIDE_BLUE] = 0;
        cuts += director_choose(&director, view, NULL, (int64_t)second * 1000) != before;
    }
    assert_in_range(cuts, 1, 120000 / DIRECTOR_STAYS_MS);
    const int32_t other = 1 - director.table;
    view->tables[director.table].playing = false;
    assert_int_equal(director_choose(&director, view, NULL, director.since_ms + 1), other);
    view->tables[other].playing = false;
    assert_int_equal(director_choose(&director, view, NULL, director.since_ms + 1), NONE);
    free(view);
}

static Guest guest_in(Party *party, int32_t table, Side side) {
    return (Guest)party_view(party, EVE)->tables[table].members[side];
}

TEST(it_follows_a_knockout_to_its_champion_without_a_touch) {
    Party party = party_meet("royale", 4);
    Rig *eve = party_rig(&party, EVE);
    eve->app->options.big_screen = true;
    party_watch(&party, EVE);
    evening_start_tournament(&party, FORMAT_KNOCKOUT, 1);
    party_await(&party, EVE, "The next match will show here.");
    party_await(&party, EVE, "Knockout");
    for (Guest who = ADA; who <= DI; who++) {
        evening_ready(&party, who);
    }
    party_await(&party, EVE, "2:58");
    const int32_t shown = party_view(&party, EVE)->state.table;
    const Guest winners[] = {guest_in(&party, shown, SIDE_BLUE),
                             guest_in(&party, 1 - shown, SIDE_BLUE)};
    rig_expect(eve, "Semi-final");
    assert_true(rig_draws(eve, "0-0"));
    rig_point_at(eve, (Point){DOTS, DOTS});
    assert_true(rig_find_text(eve, "Leave the big").y + DOTS <
                rig_find_text(eve, "· Semi-final").y);
    assert_true(rig_draws(eve, party.rigs[winners[1]].app->options.name));

    evening_surrender(&party, guest_in(&party, shown, SIDE_RED));
    party_await(&party, EVE, " WINS");
    assert_false(rig_draws(eve, "Statistics"));
    party_await(&party, EVE, "Knockout");
    party_await(&party, EVE, message_of("Table %d · Semi-final", 2 - shown).text);
    evening_surrender(&party, guest_in(&party, 1 - shown, SIDE_RED));
    evening_play(&party, winners[0], winners[1]);
    party_await(&party, EVE, "· Final");
    evening_surrender(&party, winners[1]);
    party_await(&party, EVE, "CHAMPION");
    party_run_ms(&party, 8000);
    rig_expect_screen(eve, "big screen");
    assert_true(rig_draws(eve, "CHAMPION") && eve->app->keep_awake);
    rig_point_at(eve, (Point){2 * DOTS, DOTS});
    assert_true(rig_find_text(eve, "Glyph Royale ·").y + 2 * DOTS <
                rig_find_text(eve, "Leave the big").y);
    rig_key(eve, KEY_ESCAPE);
    rig_expect_screen(eve, "lobby");
    party_end(&party);
}

TEST(it_leaves_a_match_that_is_held_up_but_never_one_in_overtime) {
    Party party = evening_at_two_tables();
    party_rig(&party, EVE)->app->options.big_screen = true;
    party_watch(&party, EVE);
    party_await(&party, EVE, "Table 1");
    party.frozen[BO] = true;
    party_await(&party, EVE, "Waiting for Bo");
    party_await(&party, EVE, "Table 2");
    assert_false(rig_draws(&party.rigs[EVE], "NO RESULT"));

    RoomView *view = room_of(2);
    Director director = {0};
    const Match *shown = party_match(&party, EVE);
    SimState *state = (SimState *)(uintptr_t)match_state(shown); // NOLINT
    director_choose(&director, view, NULL, 0);
    view->tables[0].crowns[SIDE_BLUE] = 2;
    state->phase = PHASE_OVERTIME;
    assert_int_equal(director_choose(&director, view, shown, DIRECTOR_STAYS_MS), 0);
    state->phase = PHASE_REGULAR;
    assert_int_equal(director_choose(&director, view, shown, DIRECTOR_STAYS_MS), 1);
    free(view);
    party_end(&party);
}

TEST(it_is_left_from_a_match_and_ends_with_its_room) {
    Party party = party_play("royale", 2);
    party_watch(&party, EVE);
    Rig *eve = &party.rigs[EVE];
    party_click(&party, EVE, "Lobby");
    for (int32_t visit = 0; visit < 2; visit++) {
        rig_expect_screen(eve, "lobby");
        app_open(eve->app, (Route){.to = ROUTE_BIG_SCREEN});
        party_await(&party, EVE, "has played");
        if (visit == 0) {
            rig_pad(eve, 0, PAD_B);
            party_run_ms(&party, 1000);
        }
    }
    evening_leave(&party, ADA);
    party_await_screen(&party, EVE, "title");
    rig_expect(eve, "The room has closed");
    party_end(&party);
}

TEST(it_says_how_to_join_and_shows_nothing_that_admits_anyone) {
    Party party = party_meet("royale", 2);
    Rig *eve = party_rig(&party, EVE);
    eve->app->options.big_screen = true;
    party_watch(&party, EVE);
    evening_ask(&party, ADA, (RoomRequest){.kind = REQUEST_PASSWORD, .password = "sesame"});
    Online *online = eve->app->online;
    const Invite invite = {{0x0B000006, 9050}, .secret = {1}};
    online_give_invite(online, &invite);
    online->target.host.address = (Address){0xC0A80114, 9051};
    party_await(&party, EVE, "192.168.1.20:9051");
    rig_expect(eve, "choose Join on this network");
    rig_expect(eve, "You will need the password.");
    assert_false(rig_draws(eve, "sesame") || rig_draws(eve, invite_code(&invite).text));

    online->target.host.address = invite.address;
    party_await(&party, EVE, "for the way in");
    assert_false(rig_draws(eve, "11.0.0.6") || rig_draws(eve, invite_code(&invite).text));
    party_end(&party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_prefers_the_late_the_close_people_and_above_all_a_final),
        cmocka_unit_test(it_does_not_flit_and_moves_at_once_when_its_match_is_over),
        cmocka_unit_test(it_follows_a_knockout_to_its_champion_without_a_touch),
        cmocka_unit_test(it_leaves_a_match_that_is_held_up_but_never_one_in_overtime),
        cmocka_unit_test(it_is_left_from_a_match_and_ends_with_its_room),
        cmocka_unit_test(it_says_how_to_join_and_shows_nothing_that_admits_anyone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
