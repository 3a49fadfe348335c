// Datagrams that should not have come. These tests look inside the session, to see that nothing at
// all has changed and to play a peer that breaks the protocol.
#include <stdlib.h>
#include <string.h>

#include "net/internal.h"
#include "net/lan.h"
#include "sim/snapshot.h"
#include "support/testing.h"

enum {
    MAX_RECORDED = 4000
};

static const Address stranger = {0x0a0000ee, 666};

typedef struct {
    const Machine *to;
    Address from;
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
        *item = (Recorded){to, from->address, size, {0}};
        memcpy(item->bytes, bytes, size);
    }
}

// A match with a spectator, three seconds in, and all that was sent.
static Lan *recorded_match(uint64_t seed, Recording **recording) {
    Lan *lan = lan_create_match(seed, (LinkShape){.round_trip_ms = 20}, 0);
    lan_add(lan, (NetConfig){.role = NET_SPECTATOR});
    *recording = calloc(1, sizeof **recording);
    lan->tap = record;
    lan->tap_context = *recording;
    lan_run(lan, 3000);
    assert_true(lan_run_until(lan, NET_PLAYING, 0));
    return lan;
}

static void deliver(const Machine *to, Address from, const uint8_t *bytes, size_t size) {
    // A copy of the exact size, so that a sanitizer sees a read past its end.
    uint8_t *copy = malloc(size + (size == 0 ? 1 : 0));
    memcpy(copy, bytes, size);
    net_receive(to->game.session, from, copy, size, to->game.session->self.now_us);
    free(copy);
}

// Returns how many bytes it sent in answer.
static size_t assert_changes_nothing(const Machine *to, Address from, const uint8_t *bytes,
                                     size_t size) {
    static uint8_t before[sizeof(NetSession)];
    NetSession *session = to->game.session;
    const uint64_t sent = session->self.bytes_sent;
    memcpy(before, session, sizeof before);
    deliver(to, from, bytes, size);
    const size_t answered = (size_t)(session->self.bytes_sent - sent);
    session->self.bytes_sent = sent;
    assert_true(memcmp(before, (const uint8_t *)session, sizeof before) == 0);
    return answered;
}

static void finish(Lan *lan, Recording *recording) {
    machine_give(lan->guest, (Command){.kind = COMMAND_SURRENDER});
    assert_true(lan_run_until(lan, NET_FINISHED, 3000));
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
            junk[i] = (uint8_t)(i == 0 ? size % (PACKET_KIND_LIMIT + 2) : rng_next(&lan->rng));
        }
        const Machine *to = lan->machines[size % 3];
        const Address from = (to == lan->host ? lan->guest : lan->host)->address;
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
            const Machine *machine = lan->machines[to];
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
    net_set_ready(lan->host->game.session, true);
    net_set_ready(lan->guest->game.session, true);
    assert_true(lan_run_until(lan, NET_PLAYING, 2000));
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
    const Machine *host = lan_add(lan, (NetConfig){NET_HOST, .name = name});
    NetTerms *terms = &host->game.session->status.terms;
    memcpy(terms->mode_id, name, sizeof terms->mode_id - 1);
    memcpy(terms->mode, name, sizeof terms->mode - 1);
    int32_t answered = 0;
    for (size_t size = 0; size < 300; size++) {
        for (PacketKind kind = PACKET_PROBE; kind <= PACKET_VERDICT; kind++) {
            Packet packet;
            packet_start(&packet, kind);
            packet_pad(&packet, size);
            const size_t sent = packet_seal(&packet, PUBLIC_KEY);
            const size_t answer = assert_changes_nothing(host, stranger, packet.bytes, sent);
            assert_in_range(answer, 0, sent);
            answered += answer > 0 ? 1 : 0;
        }
    }
    assert_int_equal(answered, (300 - PROBE_SIZE) + (300 - HELLO_SIZE));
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
        if (addresses_equal(packet->from, lan->guest->address)) {
            deliver(lan->host, stranger, packet->bytes, packet->size);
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
    Machine *intruder = lan_add(lan, (NetConfig){NET_GUEST, .name = "Bo"});
    lan_run(lan, 1000);
    assert_int_equal(machine_status(intruder)->failure, NET_SEAT_TAKEN);
    machine_kill(intruder, 0);
    lan->guest->asleep = false;
    finish(lan, recording);
}

// A well-formed INPUT from this machine's session, with one command in the next open tick.
static void send_input(Machine *from, Command command) {
    NetSession *session = from->game.session;
    const Ticks tick = from->lan->host->game.session->round.lockstep.received;
    Packet packet;
    ByteWriter *writer = peer_start_packet(&session->self, &session->other, &packet, PACKET_INPUT);
    write_count(writer, session->round.number);
    write_count(writer, 0);
    write_count(writer, 0);
    write_u32(writer, from->lan->host->game.session->round.audit.own[0].hash);
    const int32_t fields[] = {0, 0, tick, tick + 1};
    for (int32_t i = 0; i < COUNT_OF(fields); i++) {
        write_signed(writer, fields[i]);
    }
    write_count(writer, 1);
    write_count(writer, 0);
    command_write(writer, &command);
    const size_t size = packet_seal(&packet, peer_key(session->other.token, false));
    deliver(from->lan->host, from->address, packet.bytes, size);
}

TEST(only_the_guest_can_give_commands_and_only_for_its_own_seat) {
    Recording *recording = NULL;
    Lan *lan = recorded_match(1, &recording);
    const Lockstep *lockstep = &lan->host->game.session->round.lockstep;
    const Ticks received = lockstep->received;
    send_input(lan->machines[2], (Command){COMMAND_SURRENDER, .seat = 1});
    send_input(lan->guest, (Command){COMMAND_SURRENDER, .seat = 0});
    assert_int_equal(lockstep->received, received);
    send_input(lan->guest, (Command){COMMAND_SURRENDER, .seat = 1});
    assert_int_equal(lockstep->received, received + 1);
    lan_destroy(lan);
    free(recording);
}

TEST(a_spectators_goodbye_ends_only_its_own_visit) {
    Recording *recording = NULL;
    Lan *lan = recorded_match(1, &recording);
    parting_fail(lan->machines[2]->game.session, NET_DESYNC, BYE_TIMED_OUT, "gone");
    machine_kill(lan->machines[2], 0);
    lan_run(lan, 1000);
    assert_int_equal(machine_status(lan->host)->spectators, 0);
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
        assert_true(net_submit(lan->guest->game.session, &illegal[i]));
    }
    lan_run(lan, 1000);
    assert_int_equal(machine_state(lan->host)->seats[1].plays, plays);
    assert_false(match_has_cheated(lan->host->game.match));
    assert_true(machine_state(lan->host)->seats[1].elixir < 10 * ELIXIR);
    finish(lan, recording);
}

// A JOIN of a later protocol, as far as every protocol has it.
static void join_from_the_future(const Machine *host, uint64_t cookie) {
    Packet packet;
    ByteWriter *writer = packet_start(&packet, PACKET_JOIN);
    write_u64(writer, 5);
    write_u64(writer, cookie);
    versions_write(writer, &(Versions){9, SIM_ENGINE_VERSION, "4.2.0"});
    const size_t size = packet_seal(&packet, PUBLIC_KEY);
    deliver(host, stranger, packet.bytes, size);
}

TEST(the_host_hears_of_another_version_only_from_a_proven_address) {
    Lan *lan = lan_create(1, (LinkShape){0});
    const Machine *host = lan_add(lan, (NetConfig){.role = NET_HOST});
    const NetStatus *status = machine_status(host);
    const Endpoint *self = &host->game.session->self;
    join_from_the_future(host, endpoint_cookie(self, SECRET_COOKIE, host->address, 5, false));
    assert_int_equal(status->chat_count, 0);
    join_from_the_future(host, endpoint_cookie(self, SECRET_COOKIE, stranger, 5, false));
    assert_non_null(strstr(status->chat[0].text, "4.2.0 (protocol 9, engine 2); you have"));
    assert_false(status->players[1].present);
    lan_destroy(lan);
}

TEST(a_guest_refuses_a_match_with_cheats) {
    Lan *lan = lan_create(1, (LinkShape){0});
    lan_add(lan, (NetConfig){.role = NET_HOST});
    lan_add(lan, (NetConfig){.role = NET_GUEST});
    lan_run(lan, 500);
    LogHeader header = {
        .delay = 10, .network = true, .players = {{.kind = PLAYER_PEER}, {.kind = PLAYER_PEER}}};
    assert_true(
        deck_deal(&lan->content->rules, &(DealRequest){.cheats = true}, &header.setup, NULL));
    Match *match = match_create(&lan->content->rules, &header, NULL);
    header.setup.cheats = false; // to get past the host's own check
    lan->host->game.match = match;
    net_begin(lan->host->game.session, &header, match_log(match), match_state(match), "");
    lan_run(lan, 1000);
    assert_int_equal(machine_status(lan->guest)->failure, NET_UNUSABLE);
    assert_int_equal(machine_state(lan->guest)->tick, 0);
    lan_destroy(lan);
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
        cmocka_unit_test(a_spectators_goodbye_ends_only_its_own_visit),
        cmocka_unit_test(illegal_commands_and_cheats_are_refused_by_both_simulations),
        cmocka_unit_test(the_host_hears_of_another_version_only_from_a_proven_address),
        cmocka_unit_test(a_guest_refuses_a_match_with_cheats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
