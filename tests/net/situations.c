#include "net/situations.h"

#include "base/utf8.h"

static Lan *after(Lan *lan, int32_t milliseconds) {
    assert_true(lan_run_until(lan, ROOM_PLAYING, 8000));
    lan_run(lan, milliseconds);
    return lan;
}

Lan *duel_after(LinkShape shape, Ticks tick_limit, int32_t milliseconds) {
    return after(lan_create_match(3, shape, tick_limit), milliseconds);
}

Lan *teams_after(LinkShape shape, Ticks tick_limit, int32_t milliseconds) {
    return after(lan_create_teams(3, shape, tick_limit), milliseconds);
}

void expect_a_good_end(Lan *lan) {
    lan_run_until(lan, ROOM_FINISHED, 400000);
    const char *fault = lan_match_fault(lan);
    assert_string_equal(fault != NULL ? fault : "", "");
    assert_int_not_equal(machine_table(lan->host)->outcome, OUTCOME_ABANDONED);
    lan_destroy(lan);
}

Lan *lobby_of_two(LinkShape shape) {
    Lan *lan = lan_create(1, shape);
    lan_add(lan, (MachineOptions){ROLE_HOST, .name = "Ada"});
    lan_add(lan, (MachineOptions){ROLE_GUEST, .name = "Bo"});
    assert_true(lan_run_until(lan, ROOM_LOBBY, 10000));
    return lan;
}

void start_next_match(Lan *lan) {
    const int32_t count = machine_view(lan->host)->match_count;
    lan_run(lan, 3000);
    for (int32_t i = 0; i < lan->machine_count; i++) {
        if (machine_is_alive(lan->machines[i])) {
            room_client_set_ready(machine_client(lan->machines[i]), true);
        }
    }
    assert_true(lan_run_until(lan, ROOM_PLAYING, 20000));
    assert_int_equal(machine_view(lan->host)->match_count, count + 1);
}

void surrender_now(Lan *lan, Machine *loser) {
    lan_run(lan, 1000);
    assert_int_equal(machine_give(loser, (Command){.kind = COMMAND_SURRENDER}), REFUSAL_NONE);
    assert_true(lan_run_until(lan, ROOM_FINISHED, 5000));
}

void request_match(Lan *lan, const char *mode_id, Ticks delay) {
    RoomRequest request = {.kind = REQUEST_MATCH, .delay = delay};
    utf8_copy_clean(request.mode_id, sizeof request.mode_id, mode_id);
    room_client_request(machine_client(lan->host), &request);
}

void expect_notice(const Machine *machine, const char *notice) {
    Message headline;
    Message detail;
    const bool shown =
        room_view_notice(machine_view(machine), match_header(machine->match), &headline, &detail);
    assert_string_equal(shown ? message_of("%s|%s", headline.text, detail.text).text : "", notice);
}

NetFailure failure_of_visitor(Lan *lan, MachineOptions options) {
    Machine *visitor = lan_add(lan, options);
    lan_run(lan, 6000);
    const NetFailure failure = machine_view(visitor)->failure;
    if (failure != NET_NO_FAILURE) {
        machine_kill(visitor, 0);
    }
    return failure;
}
