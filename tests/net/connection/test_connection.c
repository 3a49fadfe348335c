// Two connections that share keys, over the simulated link.
#include <stdlib.h>
#include <string.h>

#include "net/rogue.h"
#include "net/situations.h"

typedef struct {
    Machine *machine;
    Connection *connection;
    NetTime time;
    Rng posting, taking; // the same messages at the sender and, later, at the receiver
    int32_t posted, taken;
    uint32_t flushed, last_payload;
} End;

typedef struct {
    Lan *lan;
    End ends[2];
    int32_t largest;
} Line;

static Line open_line(uint64_t seed, LinkShape shape, int32_t largest) {
    Line line = {.lan = lan_create(seed, shape), .largest = largest};
    const SecretKey keys[2] = {secret_key_random(), secret_key_random()};
    for (int32_t i = 0; i < 2; i++) {
        line.ends[i].machine = lan_add(line.lan, (MachineOptions){.role = ROLE_STRANGER});
    }
    for (int32_t i = 0; i < 2; i++) {
        End *end = &line.ends[i];
        const NetPath path = {&end->machine->transport, line.ends[1 - i].machine->address};
        end->connection = connection_create(path, 5, &(SessionKeys){keys[i], keys[1 - i]}, 0);
        end->posting = rng_seeded(seed + (uint64_t)i);
        end->taking = rng_seeded(seed + 1 - (uint64_t)i);
    }
    return line;
}

static void close_line(Line *line) {
    connection_destroy(line->ends[0].connection);
    connection_destroy(line->ends[1].connection);
    lan_destroy(line->lan);
}

static void make_message(Rng *rng, int32_t largest, Packet *message) {
    const int32_t size = rng_between(rng, 1, rng_chance(rng, 20) ? largest : min_i32(largest, 40));
    packet_start(message);
    for (int32_t i = 0; i < size; i++) {
        write_u8(&message->writer, (uint8_t)rng_next(rng));
    }
}

// Checks that messages come as they were posted, and that no payload follows a later one.
static void receive(const Line *line, End *end) {
    const Transport *transport = &end->machine->transport;
    NetDatagram datagram;
    ByteReader bytes;
    net_time_advance(&end->time, line->lan->now_us);
    while (transport->receive(transport->context, &datagram)) {
        if (connection_receive(end->connection, transport, &datagram, &end->time, &bytes) &&
            reader_left(&bytes) > 0) {
            const uint32_t number = read_u32(&bytes);
            assert_true(number > end->last_payload);
            end->last_payload = number;
        }
    }
    for (; connection_take(end->connection, &bytes); end->taken++) {
        Packet expected;
        make_message(&end->taking, line->largest, &expected);
        assert_int_equal(bytes.size, expected.writer.size);
        assert_memory_equal(bytes.bytes, expected.bytes, bytes.size);
    }
}

static void post_one(const Line *line, End *end) {
    Rng rng = end->posting;
    Packet message;
    make_message(&rng, line->largest, &message);
    if (connection_post(end->connection, &message)) {
        end->posting = rng;
        end->posted++;
    }
}

static void flush(End *end) {
    Packet payload;
    write_u32(packet_start(&payload), ++end->flushed);
    connection_flush(end->connection, (Payload){.packet = &payload}, &end->time);
}

// Each end posts that many messages in all, as fast as they are taken.
static void exchange(Line *line, int32_t count, bool paced) {
    End *ends = line->ends;
    while (ends[0].taken + ends[1].taken < 2 * count ||
           !connection_is_delivered(ends[0].connection) ||
           !connection_is_delivered(ends[1].connection)) {
        assert_true(line->lan->now_us < INT64_C(3600) * US_PER_SECOND);
        lan_run(line->lan, 10);
        for (End *end = ends; end < ends + 2; end++) {
            receive(line, end);
            if (end->posted < count) {
                post_one(line, end);
            }
            if (!paced || connection_is_due(end->connection, URGENCY_IDLE, &end->time)) {
                flush(end);
            }
        }
    }
    assert_int_equal(ends[0].taken, count);
}

TEST(messages_arrive_once_whole_and_in_order_on_any_link) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        Rng rng = rng_seeded(seed);
        LinkShape shape = {.round_trip_ms = rng_below(&rng, 400)};
        shape.jitter_ms = rng_below(&rng, 100);
        shape.loss = rng_below(&rng, 60);
        shape.duplicates = rng_below(&rng, 50);
        shape.reordering = rng_below(&rng, 80);
        Line line = open_line(seed, shape, MAX_MESSAGE);
        exchange(&line, 100, true);
        close_line(&line);
    }
}

static int32_t loss_after(Line *line, int32_t seconds) {
    for (int32_t i = 0; i < seconds * 100; i++) {
        lan_run(line->lan, 10);
        for (End *end = line->ends; end < line->ends + 2; end++) {
            receive(line, end);
            flush(end);
        }
    }
    return connection_loss_percent(line->ends[0].connection);
}

TEST(the_loss_is_that_of_the_last_seconds_and_late_or_double_packets_are_none) {
    Line line = open_line(1, (LinkShape){.loss = 30}, 1);
    assert_int_equal(loss_after(&line, 0), NONE);
    assert_in_range(loss_after(&line, 10), 25, 35);
    line.lan->shape = (LinkShape){.jitter_ms = 30, .duplicates = 30, .reordering = 30};
    assert_in_range(loss_after(&line, 4), 8, 18);
    assert_int_equal(loss_after(&line, 5), 0);
    close_line(&line);
}

typedef struct {
    size_t size;
    uint8_t bytes[NET_MAX_PACKET + 1];
} Stolen;

static void steal(void *context, const Machine *from, const Machine *to, const uint8_t *bytes,
                  size_t size) {
    (void)from;
    (void)to;
    Stolen *stolen = context;
    stolen->size = size;
    memcpy(stolen->bytes, bytes, size);
}

// The next packet of the first end, which does not arrive by itself.
static Stolen intercept(Line *line) {
    Stolen stolen = {0};
    line->lan->tap = steal;
    line->lan->tap_context = &stolen;
    line->ends[0].machine->mute = true;
    flush(&line->ends[0]);
    line->ends[0].machine->mute = false;
    line->lan->tap = NULL;
    return stolen;
}

static bool accepts(End *end, const Stolen *packet, size_t size) {
    const NetDatagram datagram = {connection_path(end->connection).address, packet->bytes, size, 0};
    ByteReader payload;
    return connection_receive(end->connection, &end->machine->transport, &datagram, &end->time,
                              &payload);
}

TEST(the_counters_of_packets_and_of_messages_pass_65536) {
    Line line = open_line(1, (LinkShape){20, 5, 2, 2, 2}, 4);
    exchange(&line, 65000, false);
    exchange(&line, 66000, false);
    assert_true(line.ends[1].last_payload > 66000);
    close_line(&line);
}

TEST(a_packet_is_no_good_when_the_low_bits_of_its_counter_come_round) {
    Line line = open_line(1, CABLE, 1);
    const Stolen first = intercept(&line);
    for (int32_t i = 0; i < 65535; i++) {
        const Stolen packet = intercept(&line);
        assert_true(i % 20000 != 0 || accepts(&line.ends[1], &packet, packet.size));
    }
    const Stolen twin = intercept(&line);
    assert_memory_equal(twin.bytes, first.bytes, 3);
    assert_false(accepts(&line.ends[1], &first, first.size));
    assert_true(accepts(&line.ends[1], &twin, twin.size));
    close_line(&line);
}

TEST(a_packet_counts_once_however_late_it_is_and_never_at_its_sender) {
    static Stolen packets[200];
    for (uint64_t seed = 0; seed < 20; seed++) {
        Line line = open_line(seed, CABLE, 1);
        bool counted[COUNT_OF(packets)] = {false};
        for (int32_t i = 0; i < COUNT_OF(packets); i++) {
            packets[i] = intercept(&line);
            assert_false(accepts(&line.ends[0], &packets[i], packets[i].size));
        }
        for (int32_t step = 0, newest = 0; step < 600; step++) {
            const int32_t i =
                clamp_i32(newest + rng_between(&line.lan->rng, -80, 12), 0, COUNT_OF(packets) - 1);
            const bool is_good = !counted[i] && newest - i < 64;
            assert_int_equal(accepts(&line.ends[1], &packets[i], packets[i].size), is_good);
            counted[i] |= is_good;
            newest = max_i32(newest, i);
        }
        close_line(&line);
    }
}

TEST(a_packet_with_any_bit_flipped_or_of_another_length_is_refused_and_spoils_nothing) {
    Line line = open_line(1, CABLE, 40);
    End *receiver = &line.ends[1];
    post_one(&line, &line.ends[0]);
    Stolen packet = intercept(&line);
    for (size_t bit = 0; bit < 8 * packet.size; bit++) {
        packet.bytes[bit / 8] ^= (uint8_t)(1U << bit % 8);
        assert_false(accepts(receiver, &packet, packet.size));
        packet.bytes[bit / 8] ^= (uint8_t)(1U << bit % 8);
    }
    for (size_t size = 0; size <= sizeof packet.bytes; size++) {
        assert_true(size == packet.size || !accepts(receiver, &packet, size));
    }
    assert_true(accepts(receiver, &packet, packet.size));
    receive(&line, receiver);
    assert_int_equal(receiver->taken, 1);
    close_line(&line);
}

TEST(answers_move_to_a_new_address_only_when_it_shows_that_it_hears_them) {
    Line line = open_line(1, CABLE, 40);
    End *mover = &line.ends[0];
    End *other = &line.ends[1];
    Machine *victim = lan_add(line.lan, (MachineOptions){.role = ROLE_STRANGER});
    for (int32_t i = 0; i < 20; i++) {
        const Stolen packet = intercept(&line);
        rogue_inject(other->machine, victim->address, packet.bytes, packet.size);
        exchange(&line, 3 * i + 3, true);
        Flight answer;
        assert_true(link_take(&victim->inbox, INT64_MAX, &answer));
        rogue_inject(other->machine, victim->address, answer.bytes, answer.size);
        assert_in_range(answer.size, 1, packet.size);
        assert_int_equal(victim->inbox.count, 0);
        free(answer.bytes);
        assert_true(net_addresses_equal(connection_path(other->connection).address,
                                        mover->machine->address));
        lan_run(line.lan, 100);
    }
    mover->machine->address.port++;
    exchange(&line, 100, true);
    assert_int_equal(connection_path(other->connection).address.port, mover->machine->address.port);
    close_line(&line);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_arrive_once_whole_and_in_order_on_any_link),
        cmocka_unit_test(the_loss_is_that_of_the_last_seconds_and_late_or_double_packets_are_none),
        cmocka_unit_test(the_counters_of_packets_and_of_messages_pass_65536),
        cmocka_unit_test(a_packet_is_no_good_when_the_low_bits_of_its_counter_come_round),
        cmocka_unit_test(a_packet_counts_once_however_late_it_is_and_never_at_its_sender),
        cmocka_unit_test(
            a_packet_with_any_bit_flipped_or_of_another_length_is_refused_and_spoils_nothing),
        cmocka_unit_test(answers_move_to_a_new_address_only_when_it_shows_that_it_hears_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
