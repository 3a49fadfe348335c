// Datagrams that should not have come. These tests look inside the stations, to see that nothing at
// all has changed and to play a peer that breaks the protocol.
#include <stdlib.h>
#include <string.h>

#include "content/deck.h"
#include "net/rogue.h"
#include "net/room/client.h"
#include "net/room/server.h"
#include "net/table/client.h"
#include "net/table/server.h"
#include "sim/snapshot.h"
#include "support/testing.h"

enum {
    MAX_RECORDED = 4000
};

static const NetAddress stranger = {0x0a0000ee, 666};

typedef struct {
    Machine *to;
    NetAddress from;
    size_t size;
    uint8_t bytes[NET_MAX_PACKET];
} Recorded;

typedef struct {
    int32_t count;
    Recorded items[MAX_RECORDED];
    size_t to_nobody; // bytes
} Recording;

static void record(void *context, const Machine *from, const Machine *to, const uint8_t *bytes,
                   size_t size) {
    Recording *recording = context;
    if (to == NULL) {
        recording->to_nobody += size;
    } else if (recording->count < MAX_RECORDED) {
        Recorded *item = &recording->items[recording->count++];
        *item =
            (Recorded){to->lan->machines[to->address.machine - HOST_IP], from->address, size, {0}};
        memcpy(item->bytes, bytes, size);
    }
}

// A match with a spectator, three seconds in, and all that was sent.
static Lan *recorded_match(uint64_t seed, Recording **recording) {
    Lan *lan = lan_create_match(seed, (LinkShape){.round_trip_ms = 20}, 0);
    lan_add(lan, (MachineOptions){.role = ROLE_SPECTATOR});
    *recording = calloc(1, sizeof **recording);
    lan->tap = record;
    lan->tap_context = *recording;
    lan_run(lan, 3000);
    assert_true(lan_run_until(lan, ROOM_PLAYING, 0));
    return lan;
}

// All that a station remembers, but for its keys and counters.
typedef struct {
    RoomClient client;
    TableClient seat;
    RoomServer room;
    TableServer table;
    struct {
        int64_t heard_us;
        uint64_t machine;
    } lines[MAX_MACHINES];
} Memory;

static void update_and_copy(Machine *machine, Memory *memory) {
    const RoomServer *room = machine->station.server;
    station_update(&machine->station, machine_clock_us(machine));
    memcpy(&memory->client, machine_client(machine), sizeof memory->client);
    if (memory->client.table != NULL) {
        memcpy(&memory->seat, memory->client.table, sizeof memory->seat);
    }
    if (room != NULL) {
        memcpy(&memory->room, room, sizeof *room);
    }
    if (room != NULL && room->matches[0].server != NULL) {
        memcpy(&memory->table, room->matches[0].server, sizeof memory->table);
    }
    for (int32_t i = 0; i < machine->lan->machine_count; i++) {
        const Connection *line = rogue_connection(machine, machine->lan->machines[i]);
        memory->lines[i].heard_us = line != NULL ? connection_heard_us(line) : 0;
        memory->lines[i].machine = line != NULL ? connection_path(line).address.machine : 0;
    }
}

// Returns how many bytes it sent in answer.
static size_t assert_changes_nothing(Machine *to, NetAddress from, const uint8_t *bytes,
                                     size_t size) {
    static Memory before;
    static Memory after;
    // With the clock stopped, a station is soon at rest.
    for (int32_t i = 0; i < 3; i++) {
        station_update(&to->station, machine_clock_us(to));
    }
    update_and_copy(to, &before);
    const uint64_t sent = to->bytes_sent;
    rogue_inject(to, from, bytes, size);
    update_and_copy(to, &after);
    assert_true(memcmp((const uint8_t *)&before, (const uint8_t *)&after, sizeof before) == 0);
    return (size_t)(to->bytes_sent - sent);
}

static void finish(Lan *lan, Recording *recording) {
    machine_give(lan->guest, (Command){.kind = COMMAND_SURRENDER});
    assert_true(lan_run_until(lan, ROOM_FINISHED, 3000));
    assert_int_equal(machine_state(lan->host)->result, RESULT_BLUE);
    assert_int_equal(sim_hash(machine_state(lan->host)), sim_hash(machine_state(lan->guest)));
    lan_destroy(lan);
    free(recording);
}

TEST(junk_of_any_size_changes_nothing_and_gets_no_answer) {
    Recording *recording = NULL;
    Lan *lan = recorded_match(1, &recording);
    uint8_t junk[1501];
    for (size_t size = 0; size <= sizeof junk; size++) {
        for (size_t i = 0; i < size; i++) {
            junk[i] = (uint8_t)(i == 0 ? size % 17 + size % 2 * 0x80 : rng_next(&lan->rng));
        }
        Machine *to = lan->machines[size % 3];
        const NetAddress from = (to == lan->host ? lan->guest : lan->host)->address;
        assert_int_equal(assert_changes_nothing(to, from, junk, size), 0);
    }
    finish(lan, recording);
}

TEST(a_cut_lengthened_or_altered_packet_changes_nothing) {
    Recording *recording = NULL;
    Lan *lan = recorded_match(1, &recording);
    // These have not arrived yet, so only the tag keeps them out.
    const int32_t first = recording->count;
    lan->host->deaf = lan->guest->deaf = lan->machines[2]->deaf = true;
    lan_run(lan, 260);
    for (int32_t i = first; i < recording->count; i++) {
        Recorded *packet = &recording->items[i];
        for (size_t at = 0; at < packet->size; at++) {
            assert_changes_nothing(packet->to, packet->from, packet->bytes, at);
            packet->bytes[at] ^= (uint8_t)(1U << at % 8);
            assert_changes_nothing(packet->to, packet->from, packet->bytes, packet->size);
            packet->bytes[at] ^= (uint8_t)(1U << at % 8);
        }
        assert_changes_nothing(packet->to, packet->from, packet->bytes, packet->size + 1);
    }
    assert_true(recording->count > first + 10);
    lan->host->deaf = lan->guest->deaf = lan->machines[2]->deaf = false;
    finish(lan, recording);
}

TEST(repeats_reflections_and_another_games_packets_change_nothing) {
    Recording *recording = NULL;
    Recording *foreign = NULL;
    Lan *lan = recorded_match(1, &recording);
    Lan *other = recorded_match(2, &foreign);
    const int32_t arrived = recording->count;
    lan_run(lan, 100);
    lan->tap = NULL;
    for (int32_t i = 0; i < arrived; i++) {
        const Recorded *packet = &recording->items[i];
        for (int32_t to = 0; to < lan->machine_count; to++) {
            Machine *machine = lan->machines[to];
            assert_changes_nothing(machine, packet->from, packet->bytes, packet->size);
            assert_in_range(assert_changes_nothing(machine, stranger, packet->bytes, packet->size),
                            0, packet->size);
        }
    }
    for (int32_t i = 0; i < foreign->count * lan->machine_count; i++) {
        const Recorded *packet = &foreign->items[i / lan->machine_count];
        assert_changes_nothing(lan->machines[i % lan->machine_count], packet->from, packet->bytes,
                               packet->size);
    }
    finish(other, foreign);
    finish(lan, recording);
}

TEST(late_packets_of_the_match_before_leave_a_rematch_alone) {
    Recording *recording = NULL;
    Lan *lan = recorded_match(1, &recording);
    machine_give(lan->host, (Command){.kind = COMMAND_SURRENDER});
    lan_run(lan, 2000);
    const int32_t earlier = recording->count;
    room_client_set_ready(machine_client(lan->host), true);
    room_client_set_ready(machine_client(lan->guest), true);
    assert_true(lan_run_until(lan, ROOM_PLAYING, 2000));
    for (int32_t i = 0; i < earlier; i++) {
        const Recorded *packet = &recording->items[i];
        assert_changes_nothing(packet->to, packet->from, packet->bytes, packet->size);
    }
    lan_run(lan, 5000);
    finish(lan, recording);
}

TEST(short_requests_get_no_answer_and_full_ones_a_smaller_one) {
    Lan *lan = lan_create(1, (LinkShape){0});
    char name[PLAYER_NAME_SIZE * 2] = {0};
    memset(name, 'n', sizeof name - 1);
    Machine *host = lan_add(lan, (MachineOptions){ROLE_HOST, .name = name});
    RoomSettings *settings = &host->station.server->settings;
    memcpy(settings->mode_id, name, sizeof settings->mode_id - 1);
    memcpy(settings->mode, name, sizeof settings->mode - 1);
    lan_run(lan, 100);
    int32_t answered = 0;
    for (size_t size = 0; size < 300; size++) {
        // One address gets one answer to all its HELLOs of a frame.
        const NetAddress from = {stranger.machine, (uint16_t)(stranger.port + size)};
        for (GreetingKind kind = GREETING_PROBE; kind <= GREETING_VERDICT; kind++) {
            Packet packet;
            greeting_start(&packet, kind);
            greeting_finish(&packet, size);
            const size_t sent = packet.writer.size;
            const size_t answer = assert_changes_nothing(host, from, packet.bytes, sent);
            assert_in_range(answer, 0, sent);
            answered += answer > 0 ? 1 : 0;
        }
    }
    assert_int_equal(answered, (300 - PROBE_SIZE) + (300 - SHORT_HELLO_SIZE));
    lan_destroy(lan);
}

TEST(a_stolen_packet_cannot_turn_the_stream_towards_a_victim) {
    Recording *recording = NULL;
    Lan *lan = recorded_match(1, &recording);
    lan->guest->mute = true;
    const int32_t first = recording->count;
    lan_run(lan, 500);
    size_t forged = 0;
    for (int32_t i = first, end = recording->count; i < end; i++) {
        const Recorded *packet = &recording->items[i];
        if (net_addresses_equal(packet->from, lan->guest->address)) {
            rogue_inject(lan->host, stranger, packet->bytes, packet->size);
            forged += packet->size;
        }
    }
    lan_run(lan, 2000);
    assert_in_range(recording->to_nobody, 1, forged);
    lan->guest->mute = false;
    finish(lan, recording);
}

TEST(a_third_party_cannot_take_the_seat_of_a_silent_guest) {
    Recording *recording = NULL;
    Lan *lan = recorded_match(1, &recording);
    lan->guest->asleep = true;
    lan_run(lan, 20000);
    Machine *intruder = lan_add(lan, (MachineOptions){ROLE_GUEST, .name = "Bo"});
    lan_run(lan, 1000);
    assert_int_equal(machine_view(intruder)->failure, NET_SEATS_TAKEN);
    machine_kill(intruder, 0);
    lan->guest->asleep = false;
    finish(lan, recording);
}

// A well-formed report, as if `granted` were this machine's seats, with the command in their next
// open tick. Returns whether the host took it.
static bool report(Machine *from, SeatSet granted, Command command) {
    Machine *host = from->lan->host;
    const TableServer *table = rogue_table(host);
    Assignment assignment = *rogue_assignment(from);
    assignment.granted = granted;
    const SeatStream *stream = &table->seats[seats_first(granted)].stream;
    TableReport *forged = calloc(1, sizeof *forged);
    forged->pieces[seats_first(granted)] =
        (StreamPiece){stream->end, stream->end + 1, 1, {{stream->end, command}}};
    Packet payload;
    report_write(packet_start(&payload), &assignment, forged);
    free(forged);
    const int32_t count = stream->count;
    rogue_send_payload(from, host, &payload);
    lan_run(from->lan, 50);
    return stream->count > count;
}

TEST(only_the_guest_can_give_commands_and_only_for_its_own_seat) {
    Recording *recording = NULL;
    Lan *lan = recorded_match(1, &recording);
    lan->host->idle = lan->guest->asleep = lan->machines[2]->asleep = true;
    lan_run(lan, 500);
    assert_false(report(lan->machines[2], seat_bit(1), (Command){COMMAND_SURRENDER, .seat = 1}));
    assert_false(report(lan->guest, seat_bit(1), (Command){COMMAND_SURRENDER, .seat = 0}));
    assert_false(report(lan->guest, seat_bit(0), (Command){COMMAND_SURRENDER, .seat = 0}));
    assert_false(report(lan->guest, seat_bit(1), (Command){COMMAND_FORFEIT, .seat = 1}));
    assert_true(report(lan->guest, seat_bit(1), (Command){COMMAND_SURRENDER, .seat = 1}));
    lan_destroy(lan);
    free(recording);
}

static void ask_everything(const Machine *from) {
    const RoomRequest requests[] = {
        {REQUEST_MATCH, .mode_id = "advance", .delay = 3},
        {REQUEST_PASSWORD, .password = "mine"},
        {REQUEST_SPECTATORS, .allowed = false},
        {REQUEST_BOT, .seat = 3},
        {REQUEST_CLEAR, .seat = 2},
        {REQUEST_SWAP, .seat = 0, .other_seat = 3},
        {REQUEST_SWAP, .seat = 1, .other_seat = 2},
    };
    for (int32_t i = 0; i < COUNT_OF(requests); i++) {
        Packet message;
        request_write(net_message_start(&message, NET_REQUEST), &requests[i]);
        rogue_post(from, from->lan->host, &message);
    }
    // What only a room says.
    Packet message;
    write_count(net_message_start(&message, NET_DISMISS), DISMISS_CLOSED);
    rogue_post(from, from->lan->host, &message);
}

TEST(no_member_can_make_the_hosts_requests) {
    Lan *lan = lan_create(1, (LinkShape){0});
    const Role roles[] = {ROLE_HOST, ROLE_GUEST, ROLE_GUEST, ROLE_SPECTATOR};
    for (int32_t i = 0; i < COUNT_OF(roles); i++) {
        lan_add(lan, (MachineOptions){roles[i], .mode = "teams"});
        lan_run(lan, 500);
    }
    const RoomState *state = &machine_view(lan->host)->state;
    const int32_t revision = state->revision;
    ask_everything(lan->guest);
    ask_everything(lan->machines[3]);
    lan_run(lan, 1000);
    assert_true(connection_is_delivered(rogue_connection(lan->guest, lan->host)));
    assert_true(lan_run_until(lan, ROOM_LOBBY, 0));
    assert_int_equal(state->revision, revision);
    assert_false(state->settings.locked);
    assert_true(state->settings.spectators_allowed);
    lan_destroy(lan);
}

TEST(a_request_or_a_claim_to_have_the_ending_gains_nothing_against_a_player_who_is_there) {
    Recording *recording = NULL;
    Lan *lan = recorded_match(1, &recording);
    for (int32_t i = 1; i < lan->machine_count; i++) {
        const Machine *from = lan->machines[i];
        Packet message;
        for (int32_t request = 0; request <= (i == 1 ? ASK_SEAT_BOT : ASK_RESIGN); request++) {
            write_count(net_message_start(&message, NET_ASK), rogue_table_number(from));
            write_count(&message.writer, request);
            rogue_post(from, lan->host, &message);
        }
        write_count(net_message_start(&message, NET_DONE), rogue_table_number(from));
        rogue_post(from, lan->host, &message);
    }
    lan_run(lan, 2000);
    assert_true(lan_run_until(lan, ROOM_PLAYING, 0));
    assert_int_equal(machine_table(lan->host)->stand_ins, 0);
    machine_kill(lan->machines[2], 0);
    finish(lan, recording);
}

TEST(a_member_cannot_make_the_rooms_journal_grow_without_end) {
    Recording *recording = NULL;
    Lan *lan = recorded_match(1, &recording);
    const size_t size = lan->host->room_journals[0].size;
    for (int32_t i = 0; i < 1500; i++) {
        Packet message;
        write_count(net_message_start(&message, NET_DONE), rogue_table_number(lan->guest));
        rogue_post(lan->guest, lan->host, &message);
        lan_run(lan, 20);
    }
    assert_in_range(lan->host->room_journals[0].size, 1, size + 100000);
    machine_kill(lan->host, WHOLE);
    assert_true(machine_rejoin(lan->host, NULL));
    lan_run(lan, 5000);
    finish(lan, recording);
}

TEST(a_spectators_goodbye_ends_only_its_own_visit) {
    Recording *recording = NULL;
    Lan *lan = recorded_match(1, &recording);
    room_client_fail(machine_client(lan->machines[2]), NET_UNUSABLE, "gone");
    machine_kill(lan->machines[2], 0);
    lan_run(lan, 1000);
    assert_int_equal(machine_view(lan->host)->state.spectators, 0);
    finish(lan, recording);
}

TEST(illegal_commands_and_cheats_are_refused_by_both_simulations) {
    Recording *recording = NULL;
    Lan *lan = recorded_match(1, &recording);
    lan->host->idle = lan->guest->idle = true;
    lan_run(lan, 1000);
    const int32_t plays = machine_state(lan->host)->seats[1].plays;
    const Command illegal[] = {
        {COMMAND_PLAY, 1, .play = {99, {5, 5}}}, {COMMAND_PLAY, 1, .play = {0, {-7, 3000}}},
        {COMMAND_PUT, 1, .put = {0, {5, 5}}},    {COMMAND_ELIXIR, .seat = 1},
        {COMMAND_PICK, 1, .pick = {0, 0}},
    };
    for (int32_t i = 0; i < COUNT_OF(illegal); i++) {
        rogue_give(lan->guest, &illegal[i]);
    }
    lan_run(lan, 1000);
    assert_int_equal(machine_state(lan->host)->seats[1].plays, plays);
    assert_false(match_has_cheated(lan->host->match));
    assert_true(machine_state(lan->host)->seats[1].elixir < 10 * ELIXIR);
    finish(lan, recording);
}

// A JOIN of a later protocol, as far as every protocol has it, with the cookie of `asker`.
static void join_from_the_future(Machine *from, Machine *asker) {
    Lan *lan = from->lan;
    Packet packet;
    write_u64(greeting_start(&packet, GREETING_HELLO), 5);
    greeting_send(&packet, HELLO_SIZE, (NetPath){&asker->transport, lan->host->address});
    lan_run(lan, 100);
    NetDatagram answer;
    ByteReader body;
    assert_true(asker->transport.receive(asker, &answer));
    assert_int_equal(greeting_open(&answer, &body), GREETING_CHALLENGE);
    ByteWriter *writer = greeting_start(&packet, GREETING_JOIN);
    write_u64(writer, read_u64(&body));
    write_u64(writer, read_u64(&body));
    write_u16(writer, 9);
    write_u16(writer, 2);
    write_text(writer, "4.2.0");
    greeting_send(&packet, 0, (NetPath){&from->transport, lan->host->address});
    lan_run(lan, 100);
}

TEST(the_host_hears_of_another_version_only_from_a_proven_address) {
    Lan *lan = lan_create(1, (LinkShape){0});
    const RoomView *view = machine_view(lan_add(lan, (MachineOptions){.role = ROLE_HOST}));
    Machine *visitor = lan_add(lan, (MachineOptions){.role = ROLE_STRANGER});
    join_from_the_future(visitor, lan_add(lan, (MachineOptions){.role = ROLE_STRANGER}));
    assert_int_equal(view->chat_count, 0);
    join_from_the_future(visitor, visitor);
    assert_contains(view->chat[0].text, "4.2.0 (protocol 9, engine 2); you have");
    assert_int_equal(view->state.seats[1].occupant, OCCUPANT_NONE);
    lan_destroy(lan);
}

static void assert_guest_refuses(MatchKind kind, bool cheats, const char *reason) {
    Lan *lan = lan_create(1, (LinkShape){0});
    RoomServer *room = lan_add(lan, (MachineOptions){.role = ROLE_HOST})->station.server;
    lan_add(lan, (MachineOptions){.role = ROLE_GUEST});
    lan_run(lan, 500);
    LogHeader header = {.delay = 10,
                        .kind = kind,
                        .network = true,
                        .players = {{.kind = PLAYER_PEER}, {.kind = PLAYER_PEER}}};
    assert_true(
        deck_deal(&lan->content->rules, &(DealRequest){.cheats = cheats}, &header.setup, NULL));
    Match *match = match_create(&lan->content->rules, &header, NULL);
    matches_open(room, &room->tables[0],
                 table_server_create(match, &(TableSettings){.number = 1}, &room->time, NULL));
    // Only the room runs, since the host's own client would refuse it first.
    lan->host->asleep = true;
    for (int32_t i = 0; i < 50; i++) {
        lan_run(lan, 20);
        room_server_update(room, machine_clock_us(lan->host));
    }
    assert_int_equal(machine_view(lan->guest)->failure, NET_UNUSABLE);
    assert_contains(machine_view(lan->guest)->reason.text, reason);
    assert_int_equal(machine_view(lan->guest)->match_count, 0);
    lan_destroy(lan);
}

TEST(a_guest_refuses_a_match_with_cheats) {
    assert_guest_refuses(MATCH_ORDINARY, true, "cheats");
}

TEST(a_guest_refuses_a_kind_of_match_that_would_not_count) {
    assert_guest_refuses(MATCH_EXPEDITION, false, "not set up for the network");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(junk_of_any_size_changes_nothing_and_gets_no_answer),
        cmocka_unit_test(a_cut_lengthened_or_altered_packet_changes_nothing),
        cmocka_unit_test(repeats_reflections_and_another_games_packets_change_nothing),
        cmocka_unit_test(late_packets_of_the_match_before_leave_a_rematch_alone),
        cmocka_unit_test(short_requests_get_no_answer_and_full_ones_a_smaller_one),
        cmocka_unit_test(a_stolen_packet_cannot_turn_the_stream_towards_a_victim),
        cmocka_unit_test(a_third_party_cannot_take_the_seat_of_a_silent_guest),
        cmocka_unit_test(only_the_guest_can_give_commands_and_only_for_its_own_seat),
        cmocka_unit_test(no_member_can_make_the_hosts_requests),
        cmocka_unit_test(
            a_request_or_a_claim_to_have_the_ending_gains_nothing_against_a_player_who_is_there),
        cmocka_unit_test(a_member_cannot_make_the_rooms_journal_grow_without_end),
        cmocka_unit_test(a_spectators_goodbye_ends_only_its_own_visit),
        cmocka_unit_test(illegal_commands_and_cheats_are_refused_by_both_simulations),
        cmocka_unit_test(the_host_hears_of_another_version_only_from_a_proven_address),
        cmocka_unit_test(a_guest_refuses_a_match_with_cheats),
        cmocka_unit_test(a_guest_refuses_a_kind_of_match_that_would_not_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
