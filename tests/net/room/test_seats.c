// Who sits where: people, pairs and bots.
#include "net/situations.h"

// Such as "Ada,Bo,-,Hard bot", as every living machine sees it.
static void expect_seats(Lan *lan, const char *expected) {
    lan_run(lan, 500);
    for (int32_t i = 0; i < lan->machine_count; i++) {
        if (!machine_is_alive(lan->machines[i])) {
            continue;
        }
        const RoomState *state = &machine_view(lan->machines[i])->state;
        Text seats = {0};
        for (int32_t seat = 0; seat < state->settings.seat_count; seat++) {
            const char *name = state->seats[seat].name;
            text_format(&seats, "%s%s", seat > 0 ? "," : "", name[0] != '\0' ? name : "-");
        }
        assert_string_equal(text_string(&seats), expected);
        text_free(&seats);
    }
}

static void ask(const Machine *machine, RoomRequest request) {
    room_client_request(machine_client(machine), &request);
}

static Lan *teams_lobby(void) {
    Lan *lan = lobby_of_two(CABLE);
    request_match(lan, "teams", NET_DEFAULT_DELAY);
    expect_seats(lan, "Ada,Bo,-,-");
    return lan;
}

TEST(the_host_adds_bots_swaps_sides_and_starts_once_every_seat_is_taken) {
    Lan *lan = teams_lobby();
    ask(lan->host, (RoomRequest){REQUEST_SWAP, .seat = 1, .other_seat = 2});
    ask(lan->host, (RoomRequest){REQUEST_BOT, .seat = 1, .level = BOT_HARD});
    ask(lan->host, (RoomRequest){REQUEST_BOT, .seat = 2, .level = BOT_HARD});
    expect_seats(lan, "Ada,Hard bot,Bo,-");
    room_client_set_ready(machine_client(lan->host), true);
    room_client_set_ready(machine_client(lan->guest), true);
    lan_run(lan, 1000);
    assert_int_equal(machine_view(lan->host)->stage, ROOM_LOBBY);
    ask(lan->host, (RoomRequest){REQUEST_CLEAR, .seat = 1});
    ask(lan->host, (RoomRequest){REQUEST_CLEAR, .seat = 0});
    expect_seats(lan, "Ada,-,Bo,-");
    ask(lan->host, (RoomRequest){REQUEST_BOT, .seat = 1, .level = BOT_EASY});
    ask(lan->host, (RoomRequest){REQUEST_BOT, .seat = 3, .level = BOT_RANDOM});
    start_next_match(lan);
    assert_int_equal(machine_table(lan->guest)->seats, seat_bit(2));
    assert_string_equal(match_header(lan->guest->match)->players[3].level, "random");
    ask(lan->host, (RoomRequest){REQUEST_SWAP, .seat = 0, .other_seat = 1});
    expect_seats(lan, "Ada,Easy bot,Bo,Random bot");
    machine_give(lan->host, (Command){.kind = COMMAND_SURRENDER});
    surrender_now(lan, lan->guest);
    assert_int_equal(machine_view(lan->guest)->state.seats[3].wins, 1);
    expect_a_good_end(lan);
}

TEST(a_guest_can_move_to_an_empty_seat_and_do_nothing_else) {
    Lan *lan = teams_lobby();
    ask(lan->guest, (RoomRequest){REQUEST_SWAP, .seat = 1, .other_seat = 0});
    ask(lan->guest, (RoomRequest){REQUEST_SWAP, .seat = 0, .other_seat = 3});
    ask(lan->guest, (RoomRequest){REQUEST_BOT, .seat = 3});
    ask(lan->guest, (RoomRequest){REQUEST_MATCH, .mode_id = "royale", .delay = 1});
    ask(lan->guest, (RoomRequest){REQUEST_PASSWORD, .password = "mine"});
    ask(lan->guest, (RoomRequest){REQUEST_SWAP, .seat = 1, .other_seat = 2});
    expect_seats(lan, "Ada,-,Bo,-");
    assert_false(machine_view(lan->host)->state.settings.locked);
    lan_destroy(lan);
}

TEST(two_at_one_machine_are_put_on_one_side) {
    Lan *lan = teams_lobby();
    Machine *pair = lan_add(lan, (MachineOptions){ROLE_GUEST, "Cy", .second_name = "Di"});
    expect_seats(lan, "Ada,Cy,Bo,Di");
    assert_int_equal(machine_view(pair)->second, seat_bit(3));
    room_client_set_people(machine_client(pair), 1);
    expect_seats(lan, "Ada,Cy,Bo,-");
    room_client_set_person(machine_client(lan->host), 1, (RoomPerson){.name = "Al"});
    room_client_set_people(machine_client(lan->host), 2);
    expect_seats(lan, "Ada,Cy,Al,Bo");
    lan_destroy(lan);
}

TEST(a_mode_with_fewer_seats_keeps_the_host_and_lets_the_rest_watch) {
    Lan *lan = teams_lobby();
    const Machine *third = lan_add(lan, (MachineOptions){ROLE_GUEST, .name = "Cy"});
    expect_seats(lan, "Ada,Bo,Cy,-");
    ask(lan->host, (RoomRequest){REQUEST_SWAP, .seat = 0, .other_seat = 3});
    ask(lan->host, (RoomRequest){REQUEST_BOT, .seat = 0});
    request_match(lan, "royale", NET_DEFAULT_DELAY);
    expect_seats(lan, "Ada,Bo");
    start_next_match(lan);
    assert_int_equal(machine_table(third)->seats, 0);
    surrender_now(lan, lan->host);
    request_match(lan, "teams", NET_DEFAULT_DELAY);
    expect_seats(lan, "Ada,Bo,Cy,-");
    lan_destroy(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_host_adds_bots_swaps_sides_and_starts_once_every_seat_is_taken),
        cmocka_unit_test(a_guest_can_move_to_an_empty_seat_and_do_nothing_else),
        cmocka_unit_test(two_at_one_machine_are_put_on_one_side),
        cmocka_unit_test(a_mode_with_fewer_seats_keeps_the_host_and_lets_the_rest_watch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
