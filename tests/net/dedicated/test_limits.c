// A dedicated server among strangers: each limit, and what is said past it.
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "net/allowance.h"
#include "net/dedicated/rude_visitor.h"
#include "net/greeting.h"

static const LinkShape good = {.round_trip_ms = 20};

static ServerRig *started(uint64_t seed) {
    ServerRig *rig = server_rig_create(seed, good);
    server_rig_start(rig);
    return rig;
}

static const DeskView *open_from(ServerRig *rig, Machine *from) {
    const DeskOrder order = server_rig_open_order(rig);
    return desk_client_view(server_rig_visit(rig, from, &order));
}

// Returns the first of its two players.
static Machine *open_match(ServerRig *rig, Machine *from, Invite *invite) {
    *invite = open_from(rig, from)->invite;
    Machine *ada = server_rig_enter(rig, "Ada", pass_of_invite(invite), 0);
    server_rig_enter(rig, "Bo", pass_of_invite(invite), 0)->idle = true;
    ada->idle = true; // so the match lasts
    return ada;
}

TEST(rooms_are_limited_in_all_and_for_each_address_and_an_empty_one_makes_way) {
    ServerRig *rig = server_rig_create(1, good);
    rig->options.rooms = 3;
    rig->options.rooms_per_address = 2;
    server_rig_start(rig);
    Machine *first = server_rig_stranger(rig, NULL);
    Machine *other = server_rig_stranger(rig, NULL);
    Machine *ada = server_rig_enter(rig, "Ada", pass_of_invite(&open_from(rig, first)->invite), 0);
    server_rig_enter(rig, "Bo", pass_of_invite(&open_from(rig, first)->invite), 0);
    server_rig_kill(rig);
    server_rig_start(rig);
    Machine *neighbour = server_rig_stranger(rig, first);
    assert_contains(open_from(rig, neighbour)->reason.text,
                    "Your network has as many rooms on this server as it allows (2)");
    assert_int_equal(open_from(rig, other)->stage, DESK_SERVED);
    assert_contains(open_from(rig, other)->reason.text,
                    "This server has as many rooms as it allows (3)");

    server_rig_run(rig, 4000);
    station_leave(&ada->station, false);
    server_rig_run(rig, 4000);
    assert_int_equal(open_from(rig, neighbour)->stage, DESK_SERVED);
    assert_int_equal(dedicated_census(rig->server).rooms, 3);
    assert_contains(text_string(&rig->log), "it stood empty, and another needs its place");
    server_rig_destroy(rig);
}

static Message refusal_of(ServerRig *rig, const DeskOrder *order, const char *rules, size_t size) {
    const SecretKey seed = secret_key_random();
    RudeVisitor visitor = rude_visitor_call(rig, server_rig_stranger(rig, NULL), &seed);
    Packet packet;
    order_write(packet_start(&packet), order, &(PasswordKey){0});
    letters_add(&visitor.letters, &packet);
    letters_end(&visitor.letters, rules, size);
    rude_visitor_run(&visitor, rig, 5000);
    rude_visitor_free(&visitor);
    return message_of("%s", visitor.refusal);
}

TEST(an_order_that_is_wrong_or_too_large_is_refused_by_name) {
    ServerRig *rig = started(2);
    const DeskOrder sound = server_rig_open_order(rig);
    char *blanks = malloc(2 * (size_t)DESK_MAX_RULES);
    memset(blanks, '\n', 2 * (size_t)DESK_MAX_RULES);
    assert_contains(refusal_of(rig, &sound, blanks, 2 * (size_t)DESK_MAX_RULES).text,
                    "accepts 128 KB of rules");
    assert_contains(refusal_of(rig, &sound, "[card", 5).text, "cannot play by these rules");
    memset(blanks, '[', 2000);
    assert_contains(refusal_of(rig, &sound, blanks, 2000).text, "more than 1024 sections");
    DeskOrder wrong[] = {sound, sound, sound, sound};
    wrong[0].room.mode = MAX_MODES - 1;
    wrong[1].room.arena = MAX_ARENAS - 1;
    wrong[2].room.players = 3;
    wrong[3].room.play.best_of = 2;
    for (int32_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_contains(refusal_of(rig, &wrong[i], "", 0).text,
                        i < 3 ? "do not fit its rules" : "cannot read that request");
    }
    assert_int_equal(dedicated_census(rig->server).rooms, 0);
    free(blanks);
    server_rig_destroy(rig);
}

TEST(an_order_that_is_sent_again_opens_no_second_room) {
    ServerRig *rig = started(3);
    const DeskOrder order = server_rig_open_order(rig);
    const SecretKey seed = secret_key_random();
    Machine *from = server_rig_stranger(rig, NULL);
    for (int32_t i = 0; i < 3; i++) {
        RudeVisitor visitor = rude_visitor_call(rig, from, &seed);
        Packet packet;
        order_write(packet_start(&packet), &order, &(PasswordKey){0});
        letters_send(&visitor.letters, &packet);
        rude_visitor_run(&visitor, rig, 500);
        assert_int_equal(visitor.tickets, 1);
        rude_visitor_free(&visitor);
        server_rig_run(rig, i * 10000); // so the desk forgets the second visit
    }
    assert_int_equal(dedicated_census(rig->server).rooms, 1);
    server_rig_destroy(rig);
}

static Message loiter(ServerRig *rig, Machine *from) {
    const SecretKey seed = secret_key_random();
    RudeVisitor visitor = rude_visitor_call(rig, from, &seed);
    rude_visitor_run(&visitor, rig, 10);
    rude_visitor_free(&visitor);
    return message_of("%s", visitor.refusal);
}

TEST(loiterers_cannot_block_the_desk) {
    ServerRig *rig = server_rig_create(4, (LinkShape){0});
    server_rig_start(rig);
    Machine *from = NULL;
    for (int32_t i = 0; i < DESK_VISITS; i++) {
        from = i % DESK_VISITS_PER_ADDRESS == 0 ? server_rig_stranger(rig, NULL) : from;
        from->address.port++;
        assert_string_equal(loiter(rig, from).text, "");
    }
    assert_contains(loiter(rig, from).text, "16 others on your network");
    assert_int_equal(open_from(rig, server_rig_stranger(rig, NULL))->stage, DESK_SERVED);
    assert_contains(text_string(&rig->log), "This server is busy");
    server_rig_destroy(rig);
}

static ConnectorState knock(ServerRig *rig, Machine *from, const Invite *invite) {
    const RoomPass pass = pass_of_invite(invite);
    NetTime time = {.now_us = machine_clock_us(from)};
    Connector *connector = connector_create(&from->transport, &pass, NULL, time.now_us);
    for (int32_t i = 0; i < 3; i++) {
        ConnectorEvent event;
        while (connector_receive(connector, &time, &event)) {
        }
        connector_update(connector, &time);
        server_rig_run(rig, 5);
    }
    const ConnectorState state = connector_state(connector, &(Error){{0}});
    connector_destroy(connector);
    return state;
}

TEST(an_address_has_one_allowance_of_handshakes_for_the_desk_and_all_rooms) {
    ServerRig *rig = server_rig_create(5, (LinkShape){0});
    server_rig_start(rig);
    Machine *owner = server_rig_stranger(rig, NULL);
    Machine *from = server_rig_stranger(rig, NULL);
    Invite invites[3] = {open_from(rig, owner)->invite};
    invites[1] = open_from(rig, owner)->invite;
    invites[2].address = invites[0].address;
    int32_t answered = 0;
    while (answered < 4 * HANDSHAKES_AT_ONCE &&
           knock(rig, from, &invites[answered % 3]) == CONNECTOR_TRYING) {
        answered++;
    }
    assert_in_range(answered, HANDSHAKES_AT_ONCE, HANDSHAKES_AT_ONCE + 2 * HANDSHAKES_PER_SECOND);
    server_rig_destroy(rig);
}

typedef struct {
    const Machine *stranger;
    size_t answered;
} Echo;

static void count_answer(void *context, const Machine *from, const Machine *to,
                         const uint8_t *bytes, size_t size) {
    (void)from;
    (void)bytes;
    Echo *echo = context;
    echo->answered += to == echo->stranger ? size : 0;
}

TEST(an_unproven_address_is_sent_no_more_than_it_sent) {
    ServerRig *rig = server_rig_create(6, (LinkShape){0});
    server_rig_start(rig);
    const uint16_t room = open_from(rig, server_rig_stranger(rig, NULL))->invite.room;
    const uint16_t numbers[] = {0, room, room % MAX_INVITE_ROOM + 1, UINT16_MAX};
    Machine *stranger = server_rig_stranger(rig, NULL);
    Echo echo = {.stranger = stranger};
    rig->lan->tap = count_answer;
    rig->lan->tap_context = &echo;
    int32_t answers = 0;
    for (int32_t kind = 0; kind <= GREETING_CALL; kind++) {
        for (size_t size = 0; size < 256 * (size_t)COUNT_OF(numbers); size++) {
            Packet packet;
            greeting_start(&packet, (GreetingKind)kind);
            greeting_finish(&packet, size / COUNT_OF(numbers));
            const NetAddress to =
                net_address_in_room(rig->machine->address, numbers[size % COUNT_OF(numbers)]);
            echo.answered = 0;
            lan_send(stranger, to, packet.bytes, packet.writer.size);
            server_rig_run(rig, 5);
            assert_true(echo.answered <= packet.writer.size);
            answers += echo.answered > 0 ? 1 : 0;
            link_clear(&stranger->inbox);
        }
    }
    assert_int_equal(answers, (256 - SHORT_HELLO_SIZE) * COUNT_OF(numbers));
    server_rig_destroy(rig);
}

TEST(costly_rooms_stall_only_themselves) {
    ServerRig *rig = started(7);
    Machine *from = server_rig_stranger(rig, NULL);
    Invite invite;
    const Machine *costly = NULL;
    for (int32_t i = 0; i < DEFAULT_ROOMS_PER_ADDRESS - 1; i++) {
        costly = open_match(rig, from, &invite);
    }
    const Machine *ada = open_match(rig, from, &invite);
    server_rig_run(rig, 2000);
    rig->spared = invite.room;
    rig->write_us = 60000;
    server_rig_run(rig, 2000); // by then they are known
    const int32_t stalled_ms = machine_table(ada)->stalled_ms;
    const Ticks tick = machine_state(ada)->tick;
    server_rig_run(rig, 10000);
    assert_int_equal(machine_table(ada)->stalled_ms, stalled_ms);
    assert_in_range(machine_state(ada)->tick - tick, 290, 310);
    assert_true(machine_table(costly)->stalled_ms > 1000);
    server_rig_destroy(rig);
}

TEST(a_partys_further_tables_wait_for_the_servers_memory) {
    ServerRig *rig = server_rig_create(10, good);
    rig->options.rooms = ROOMS_PER_FURTHER_MATCH;
    server_rig_start(rig);
    Machine *from = server_rig_stranger(rig, NULL);
    DeskOrder order = server_rig_open_order(rig);
    order.room.party = true;
    order.room.quick_start = true;
    order.room.players = 6;
    order.room.play.format = FORMAT_ROUND_ROBIN;
    const DeskClient *desk = server_rig_visit(rig, from, &order);
    const Machine *owner = NULL;
    for (int32_t i = 0; i < order.room.players; i++) {
        const RoomPass pass =
            i == 0 ? desk_client_pass(desk) : pass_of_invite(&desk_client_view(desk)->invite);
        const Machine *player = lan_add(rig->lan, (MachineOptions){.role = ROLE_GUEST,
                                                                   .name = "Ada",
                                                                   .skip_lobby = true,
                                                                   .unattended = true,
                                                                   .tick_limit = i == 0 ? 90 : 0,
                                                                   .pass = &pass});
        owner = i == 0 ? player : owner;
    }
    server_rig_run(rig, 2000);
    assert_int_equal(dedicated_census(rig->server).matches, 2);
    assert_contains(text_string(&rig->log), "waits for another match to end");
    Invite invite;
    const Machine *other = open_match(rig, from, &invite);
    for (int32_t s = 0; s < 120 && strstr(text_string(&rig->log), "Match 15 is") == NULL; s++) {
        server_rig_run(rig, 1000);
        assert_true(dedicated_census(rig->server).matches <= 3);
    }
    server_rig_run(rig, 1000);
    assert_int_equal(machine_view(owner)->match_count, 5);
    assert_int_equal(machine_view(other)->stage, ROOM_PLAYING);
    server_rig_destroy(rig);
}

TEST(a_seat_that_gives_too_many_commands_forfeits) {
    ServerRig *rig = server_rig_create(11, good);
    rig->options.seat_commands = 2;
    server_rig_start(rig);
    Invite invite;
    Machine *ada = open_match(rig, server_rig_stranger(rig, NULL), &invite);
    ada->idle = false;
    server_rig_run(rig, 40000);
    assert_int_equal(machine_state(ada)->ending, ENDING_FORFEIT);
    assert_contains(text_string(&rig->log), "Ada forfeits, for more than 2 commands");
    assert_contains(text_string(&rig->log), "Match 1 is won by Bo.");
    server_rig_destroy(rig);
}

TEST(a_full_disk_refuses_new_rooms_and_stops_no_match) {
    ServerRig *rig = server_rig_create(8, good);
    rig->options.disk_mb = 1;
    server_rig_start(rig);
    Machine *from = server_rig_stranger(rig, NULL);
    Invite invite;
    const Machine *ada = NULL;
    for (int32_t i = 0; i < DEFAULT_ROOMS_PER_ADDRESS - 1; i++) {
        ada = open_match(rig, from, &invite);
    }
    for (int32_t s = 0; s < 170 && dedicated_census(rig->server).disk_bytes < 800000; s++) {
        server_rig_run(rig, 1000);
    }
    assert_contains(open_from(rig, from)->reason.text, "short of disk space");
    for (int32_t s = 0; s < 100 && strstr(text_string(&rig->log), "Not saved") == NULL; s++) {
        server_rig_run(rig, 1000);
        assert_true(dedicated_census(rig->server).disk_bytes <= INT64_C(1024) * 1024);
    }
    assert_contains(text_string(&rig->log), "would lose it: the server may use 1 MB of disk.");
    rig->disk_fails = true;
    server_rig_run(rig, 1000);
    assert_contains(open_from(rig, from)->reason.text, "the server cannot save it");
    assert_int_equal(machine_table(ada)->stalled_ms, 0);
    assert_int_not_equal(machine_view(ada)->stage, ROOM_CLOSED);
    server_rig_destroy(rig);
}

TEST(a_players_text_stays_text_in_the_log_and_cannot_fill_it) {
    ServerRig *rig = started(9);
    const Invite invite = open_from(rig, server_rig_stranger(rig, NULL))->invite;
    Machine *eve = server_rig_enter(rig, "%n%s\x1b[2J\ndesk: x", pass_of_invite(&invite), 0);
    server_rig_run(rig, 500);
    assert_contains(text_string(&rig->log), "%n%s?[2J?desk: x");
    for (int32_t i = 0; i < 1000; i++) {
        room_client_set_person(machine_client(eve), 0,
                               (RoomPerson){.name = message_of("Eve %d", i).text});
        room_client_set_people(machine_client(eve), i % 2);
        room_client_say(machine_client(eve), "spam");
        server_rig_run(rig, 60);
    }
    int32_t lines = 0;
    for (const char *line = rig->log.bytes; *line != '\0'; line = strchr(line, '\n') + 1) {
        assert_true(text_starts_with(line, "room "));
        lines++;
    }
    assert_true(lines <= LOG_BURST + 62 * LOG_LINES_PER_SECOND);
    server_rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_are_limited_in_all_and_for_each_address_and_an_empty_one_makes_way),
        cmocka_unit_test(an_order_that_is_wrong_or_too_large_is_refused_by_name),
        cmocka_unit_test(an_order_that_is_sent_again_opens_no_second_room),
        cmocka_unit_test(loiterers_cannot_block_the_desk),
        cmocka_unit_test(an_address_has_one_allowance_of_handshakes_for_the_desk_and_all_rooms),
        cmocka_unit_test(an_unproven_address_is_sent_no_more_than_it_sent),
        cmocka_unit_test(costly_rooms_stall_only_themselves),
        cmocka_unit_test(a_partys_further_tables_wait_for_the_servers_memory),
        cmocka_unit_test(a_seat_that_gives_too_many_commands_forfeits),
        cmocka_unit_test(a_full_disk_refuses_new_rooms_and_stops_no_match),
        cmocka_unit_test(a_players_text_stays_text_in_the_log_and_cannot_fill_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
