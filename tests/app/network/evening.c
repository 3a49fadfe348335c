#include "evening.h"

#include "support/testing.h"

enum {
    HEARD_MS = 300
};

RoomClient *evening_client(Party *party, Guest who) {
    return online_client(party->rigs[who].app->online);
}

void evening_ask(Party *party, Guest who, RoomRequest request) {
    room_client_request(evening_client(party, who), &request);
    party_run_ms(party, HEARD_MS);
}

void evening_ready(Party *party, Guest who) {
    room_client_set_ready(evening_client(party, who), true);
    party_run_ms(party, HEARD_MS);
}

void evening_surrender(Party *party, Guest who) {
    const Command vote = {.kind = COMMAND_SURRENDER,
                          .seat = seats_first(party_view(party, who)->table.seats)};
    assert_int_equal(match_submit(party_match(party, who), &vote), REFUSAL_NONE);
    party_run_ms(party, 3 * HEARD_MS);
}

void evening_leave(Party *party, Guest who) {
    App *app = party->rigs[who].app;
    app_leave_room(app);
    app_go_home(app);
    party_run_ms(party, HEARD_MS);
}

void evening_play(Party *party, Guest blue, Guest red) {
    evening_ready(party, blue);
    evening_ready(party, red);
    party_await_screen(party, blue, "battle");
    party_await(party, blue, "2:59");
}

Party evening_at_two_tables(void) {
    Party party = party_meet("royale", 4);
    evening_ask(&party, CY, (RoomRequest){.kind = REQUEST_SIT, .table = 1, .seat = SIDE_BLUE});
    evening_ask(&party, DI, (RoomRequest){.kind = REQUEST_SIT, .table = 1, .seat = SIDE_RED});
    evening_ready(&party, ADA);
    evening_ready(&party, BO);
    evening_play(&party, CY, DI);
    return party;
}

void evening_start_tournament(Party *party, Format format, int32_t best_of) {
    evening_ask(
        party, ADA,
        (RoomRequest){.kind = REQUEST_FORMAT, .play = {.format = format, .best_of = best_of}});
    evening_ask(party, ADA, (RoomRequest){.kind = REQUEST_START});
    assert_int_equal(party_view(party, ADA)->tournament.stage, TOURNAMENT_RUNNING);
}
