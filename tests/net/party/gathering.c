#include "net/party/gathering.h"

enum {
    NEWS_MS = 700
};

Lan *party_of(int32_t count, MachineOptions host) {
    static const char *const names[] = {"Ada", "Bo", "Cy", "Di", "Ed", "Flo"};
    Lan *lan = lan_create(1, CABLE);
    host.party = true;
    for (int32_t i = 0; i < count; i++) {
        MachineOptions options = i == ADA ? host : (MachineOptions){.role = ROLE_GUEST};
        options.name = i < COUNT_OF(names) ? names[i] : NULL;
        options.password = host.password;
        Machine *machine = lan_add(lan, options);
        machine->idle = true;
        machine->frame_us = 33333;
        assert_true(lan_run_until(lan, ROOM_LOBBY, 2000));
    }
    lan_run(lan, NEWS_MS);
    return lan;
}

const RoomView *view_of(const Lan *lan, int32_t who) {
    return machine_view(lan->machines[who]);
}

RoomClient *client_of(const Lan *lan, int32_t who) {
    return machine_client(lan->machines[who]);
}

void ask_room(Lan *lan, int32_t who, RoomRequest request) {
    room_client_request(client_of(lan, who), &request);
    lan_run(lan, NEWS_MS);
}

void start_tournament(Lan *lan, Format format, int32_t best_of) {
    ask_room(lan, ADA, (RoomRequest){REQUEST_FORMAT, .play = {format, best_of, false}});
    ask_room(lan, ADA, (RoomRequest){.kind = REQUEST_START});
    assert_int_equal(view_of(lan, ADA)->tournament.stage, TOURNAMENT_RUNNING);
}

static bool sits_at(const Lan *lan, int32_t who, int32_t table) {
    return machine_is_alive(lan->machines[who]) && view_of(lan, who)->seats != 0 &&
           view_of(lan, who)->state.table == table;
}

void play_at(Lan *lan, int32_t table) {
    for (int32_t who = 0; who < lan->machine_count; who++) {
        if (sits_at(lan, who, table)) {
            room_client_set_ready(client_of(lan, who), true);
        }
    }
    lan_run(lan, 2 * NEWS_MS);
    for (int32_t who = 0; who < lan->machine_count; who++) {
        assert_true(!sits_at(lan, who, table) || view_of(lan, who)->stage == ROOM_PLAYING);
    }
}

void lose_match(Lan *lan, int32_t who) {
    assert_int_equal(machine_give(lan->machines[who], (Command){.kind = COMMAND_SURRENDER}),
                     REFUSAL_NONE);
    lan_run(lan, 2 * NEWS_MS);
    assert_int_equal(view_of(lan, who)->table.outcome, OUTCOME_PLAYED);
}

void expect_tables(const Lan *lan, int32_t who, const char *expected) {
    Text tables = {0};
    for (int32_t table = 0; table < ROOM_MAX_TABLES; table++) {
        const Message blue = room_view_side_names(view_of(lan, who), table, SIDE_BLUE);
        const Message red = room_view_side_names(view_of(lan, who), table, SIDE_RED);
        if (blue.text[0] != '\0' || red.text[0] != '\0') {
            text_format(&tables, "%s%s/%s", tables.size > 0 ? ", " : "",
                        blue.text[0] != '\0' ? blue.text : "-",
                        red.text[0] != '\0' ? red.text : "-");
        }
    }
    assert_string_equal(text_string(&tables), expected);
    text_free(&tables);
}

void expect_refusal(const Lan *lan, int32_t who, const char *reason) {
    assert_string_equal(view_of(lan, who)->refusal.text, reason);
}
