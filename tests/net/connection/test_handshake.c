// A connector and a listener, over the simulated link. Passwords are given as their keys, since
// hashing one is slow.
#include <stdlib.h>
#include <string.h>

#include "base/version.h"
#include "net/connection/handshake.h"
#include "net/listener.h"
#include "net/rogue.h"
#include "net/situations.h"

typedef struct {
    Lan *lan;
    NetTime time;
    Machine *house, *visitor;
    KeyPair room;
    PasswordKey password;
    Listener *listener;
    PublicKey known;     // needs no password
    InviteSecret invite; // what a visitor brings
    int32_t admitted;
    Connection *latest; // at the listener
    Connector *connector;
} Door;

static bool knows(void *door, const PublicKey *member) {
    return public_keys_equal(&((Door *)door)->known, member);
}

static KeyPair random_pair(void) {
    const SecretKey seed = secret_key_random();
    return key_pair_from(&seed, PAIR_OF_ROOM);
}

static void listen_as(Door *door, const KeyPair *room) {
    listener_destroy(door->listener);
    door->listener = listener_create(room, &(ListenerHooks){.context = door, .knows = knows});
    door->latest = NULL;
    listener_set_password(door->listener, &door->password);
}

static Door *open_door(LinkShape shape, bool locked) {
    Door *door = calloc(1, sizeof *door);
    door->lan = lan_create(1, shape);
    door->house = lan_add(door->lan, (MachineOptions){.role = ROLE_STRANGER});
    door->visitor = lan_add(door->lan, (MachineOptions){.role = ROLE_STRANGER});
    door->room = random_pair();
    door->password = (PasswordKey){locked, secret_key_random()};
    listen_as(door, &door->room);
    return door;
}

static void close_door(Door *door) {
    connector_destroy(door->connector);
    listener_destroy(door->listener);
    lan_destroy(door->lan);
    free(door);
}

static void run(Door *door, int32_t milliseconds) {
    for (int32_t ms = 0; ms < milliseconds; ms += 10) {
        lan_run(door->lan, 10);
        net_time_advance(&door->time, door->lan->now_us);
        ListenerEvent event;
        while (listener_receive(door->listener, &door->house->transport, &door->time, &event)) {
            if (event.connection != NULL && event.is_new) {
                door->admitted++;
                door->latest = event.connection;
            }
        }
        if (door->connector == NULL) {
            continue;
        }
        while (connector_receive(door->connector, &door->time, &(ConnectorEvent){0})) {
        }
        connector_update(door->connector, &door->time);
        Connection *const ends[] = {door->latest, connector_connection(door->connector)};
        for (int32_t i = 0; i < COUNT_OF(ends); i++) {
            if (ends[i] != NULL && connection_is_due(ends[i], URGENCY_IDLE, &door->time)) {
                connection_flush(ends[i], (Payload){0}, &door->time);
            }
        }
    }
}

// As a new member that knows the room's key.
static void knock(Door *door, PasswordKey password) {
    const RoomPass pass = {
        secret_key_random(), door->house->address, true, door->room.public_key, password,
        door->invite};
    connector_destroy(door->connector);
    link_clear(&door->visitor->inbox);
    door->connector = connector_create(&door->visitor->transport, &pass, NULL, door->lan->now_us);
}

// "" for a visitor that was let in.
static Error answer_to(Door *door, PasswordKey password) {
    Error reason = {{0}};
    knock(door, password);
    run(door, 50);
    assert_true(connector_state(door->connector, &reason) != CONNECTOR_TRYING ||
                connector_connection(door->connector) != NULL);
    return reason;
}

static PasswordKey wrong_password(void) {
    return (PasswordKey){true, secret_key_random()};
}

#define WRONG "That is not this game's password."

TEST(after_three_wrong_passwords_each_doubles_the_wait_up_to_a_minute) {
    Door *door = open_door(CABLE, true);
    assert_string_equal(answer_to(door, (PasswordKey){0}).message, "This game needs a password.");
    assert_string_equal(answer_to(door, wrong_password()).message, WRONG);
    assert_string_equal(answer_to(door, wrong_password()).message, WRONG);
    const int32_t waits[] = {1, 2, 4, 8, 16, 32, 60, 60};
    for (int32_t i = 0; i < COUNT_OF(waits); i++) {
        assert_string_equal(answer_to(door, wrong_password()).message, WRONG);
        // The right one is not looked at either, and the port makes no difference.
        door->visitor->address.port++;
        assert_contains(answer_to(door, door->password).message,
                        message_of("Try again in %d s.", waits[i]).text);
        run(door, waits[i] * 1000 - 300);
        assert_contains(answer_to(door, wrong_password()).message, "Try again in 1 s.");
        run(door, 200);
    }
    assert_int_equal(door->admitted, 0);
    assert_string_equal(answer_to(door, wrong_password()).message, WRONG);
    door->visitor->address.machine += 100;
    assert_string_equal(answer_to(door, door->password).message, "");
    door->visitor->address.machine -= 100;
    run(door, 60000);
    assert_string_equal(answer_to(door, door->password).message, "");
    close_door(door);
}

TEST(many_addresses_do_not_give_many_guesses) {
    Door *door = open_door(CABLE, true);
    int32_t judged = 0;
    for (int32_t i = 0; i < 120; i++) {
        door->visitor->address.machine++;
        judged += strcmp(answer_to(door, wrong_password()).message, WRONG) == 0 ? 1 : 0;
    }
    assert_in_range(judged, 64, 70);
    close_door(door);
}

TEST(a_guess_that_is_sent_again_counts_once) {
    Door *door = open_door((LinkShape){.round_trip_ms = 2, .duplicates = 100}, true);
    for (int32_t i = 0; i < 2; i++) {
        knock(door, wrong_password());
        // Once it has the challenge it hears no verdict, and keeps asking.
        run(door, 30);
        link_clear(&door->visitor->inbox);
        door->visitor->deaf = true;
        const uint64_t sent = door->visitor->bytes_sent;
        run(door, 2000);
        assert_true(door->visitor->bytes_sent > sent + 1000);
        door->visitor->deaf = false;
    }
    assert_string_equal(answer_to(door, door->password).message, "");
    assert_string_equal(answer_to(door, wrong_password()).message, WRONG);
    assert_contains(answer_to(door, door->password).message, "Try again in 1 s.");
    close_door(door);
}

// Sends a JOIN in the name of `member`, and returns whether it was welcomed.
static bool is_welcomed_as(Door *door, const KeyPair *member) {
    const NetPath path = {&door->visitor->transport, door->house->address};
    Packet packet;
    NetDatagram answer;
    ByteReader body;
    write_u64(greeting_start(&packet, GREETING_HELLO), 7);
    greeting_send(&packet, HELLO_SIZE, path);
    run(door, 20);
    assert_true(path.transport->receive(door->visitor, &answer) && greeting_open(&answer, &body));
    HandshakeOffer offer;
    assert_true(
        offer_make(&offer, member, &door->room.public_key, &(PasswordKey){0}, door->invite));
    ByteWriter *writer = greeting_start(&packet, GREETING_JOIN);
    write_u64(writer, read_u64(&body));
    const uint64_t cookie = read_u64(&body);
    write_u64(writer, cookie);
    versions_write_ours(writer);
    offer_write(&offer, cookie, writer);
    greeting_send(&packet, 0, path);
    run(door, 20);
    JoinAnswer verdict;
    SessionKeys keys;
    return path.transport->receive(door->visitor, &answer) && greeting_open(&answer, &body) &&
           read_u64(&body) == 7 && offer_read_answer(&offer, &body, &verdict, &keys) &&
           verdict.verdict == VERDICT_WELCOME;
}

TEST(a_member_is_known_by_its_secret_and_not_by_its_public_key) {
    Door *door = open_door(CABLE, true);
    const KeyPair member = random_pair();
    const KeyPair stranger = random_pair();
    door->known = member.public_key;
    assert_true(is_welcomed_as(door, &member));
    assert_false(is_welcomed_as(door, &stranger));
    assert_false(is_welcomed_as(door, &(KeyPair){member.public_key, stranger.secret_key}));
    close_door(door);
}

TEST(a_stand_in_for_the_room_is_refused_whichever_key_it_shows) {
    Door *door = open_door(CABLE, false);
    assert_string_equal(answer_to(door, door->password).message, "");
    run(door, 50);
    const Connection *first = connector_connection(door->connector);
    const KeyPair other = random_pair();
    listen_as(door, &(KeyPair){door->room.public_key, other.secret_key});
    run(door, 5000);
    assert_false(connector_found_another_room(door->connector));
    listen_as(door, &other);
    run(door, 5000);
    assert_true(connector_found_another_room(door->connector));
    assert_ptr_equal(connector_connection(door->connector), first);
    assert_int_equal(door->admitted, 1);

    listen_as(door, &door->room);
    run(door, 1000);
    assert_int_equal(door->admitted, 2);
    assert_false(connector_found_another_room(door->connector));
    close_door(door);
}

typedef struct {
    int32_t count;
    struct {
        size_t size;
        uint8_t bytes[NET_MAX_PACKET];
    } items[4000];
} Overheard;

static void overhear(void *context, const Machine *from, const Machine *to, const uint8_t *bytes,
                     size_t size) {
    (void)from;
    (void)to;
    Overheard *heard = context;
    assert_true(heard->count < COUNT_OF(heard->items));
    heard->items[heard->count].size = size;
    memcpy(heard->items[heard->count++].bytes, bytes, size);
}

static Overheard *tap(Lan *lan) {
    lan->tap = overhear;
    lan->tap_context = calloc(1, sizeof(Overheard));
    return lan->tap_context;
}

// A restarted room gives the same member the same slot, and the counters start again. So only the
// keys tell the connections apart.
TEST(every_connection_has_keys_that_open_no_packet_of_an_earlier_one) {
    Door *door = open_door(CABLE, false);
    Overheard *heard = tap(door->lan);
    knock(door, door->password);
    for (int32_t round = 1; round <= 4; round++) {
        const int32_t earlier = heard->count;
        listen_as(door, &door->room);
        while (door->admitted < round) {
            run(door, 10);
        }
        Connection *const ends[] = {door->latest, connector_connection(door->connector)};
        for (int32_t i = 0; i < earlier * 2; i++) {
            const NetDatagram old = {.bytes = heard->items[i / 2].bytes,
                                     .size = heard->items[i / 2].size};
            assert_in_range(connection_slot_of(&old) - NONE, 0, 1);
            assert_false(connection_receive(ends[i % 2], &door->house->transport, &old, &door->time,
                                            &(ByteReader){0}));
        }
        run(door, 2000);
    }
    free(heard);
    close_door(door);
}

static bool was_overheard(const Overheard *heard, const void *secret, size_t size) {
    for (int32_t i = 0; i < heard->count; i++) {
        for (size_t at = 0; at + size <= heard->items[i].size; at++) {
            if (memcmp(heard->items[i].bytes + at, secret, size) == 0) {
                return true;
            }
        }
    }
    return false;
}

TEST(no_name_chat_or_password_can_be_read_on_the_wire) {
    const char *const secrets[] = {"Adalbert", "Bonaventura", "open sesame", "Meet at noon",
                                   "Meadow"};
    Lan *lan = lan_create(1, CABLE);
    Overheard *heard = tap(lan);
    lan_add(lan, (MachineOptions){ROLE_HOST, .name = secrets[0], .password = secrets[2]});
    lan_add(lan, (MachineOptions){ROLE_GUEST, .name = secrets[1], .password = secrets[2]});
    lan_run(lan, 500);
    assert_true(room_client_say(machine_client(lan->guest), secrets[3]));
    lan_run(lan, 500);
    const RoomView *view = machine_view(lan->guest);
    assert_string_equal(view->chat[view->chat_count - 1].text, secrets[3]);
    assert_string_equal(view->state.settings.arena, secrets[4]);
    start_next_match(lan);
    for (int32_t i = 0; i < COUNT_OF(secrets); i++) {
        assert_false(was_overheard(heard, secrets[i], strlen(secrets[i])));
    }
    const RoomPass *pass = rogue_pass(lan->guest);
    const PublicKey member = key_pair_from(&pass->seed, PAIR_OF_MEMBER).public_key;
    assert_false(was_overheard(heard, pass->password.key.bytes, 8));
    assert_false(was_overheard(heard, member.bytes, 8));
    assert_true(was_overheard(heard, pass->room.bytes, KEY_SIZE));
    free(heard);
    lan_destroy(lan);
}

// The room's key is public, so anyone can call a member that has lost its room, learn its nonce
// from the answer, and go on under a false address.
TEST(a_member_sends_a_forged_address_no_more_than_it_got) {
    for (size_t size = 0; size <= LONG_HELLO_SIZE; size += LONG_HELLO_SIZE / 4) {
        Door *door = open_door(CABLE, false);
        Machine *caller = lan_add(door->lan, (MachineOptions){.role = ROLE_STRANGER});
        Machine *victim = lan_add(door->lan, (MachineOptions){.role = ROLE_STRANGER});
        victim->address.port++; // out of earshot of searches
        door->house->deaf = true;
        knock(door, door->password);
        listener_call(door->listener, (NetPath){&caller->transport, door->visitor->address});
        run(door, 30);
        NetDatagram hello;
        ByteReader body;
        assert_true(caller->transport.receive(caller, &hello) && greeting_open(&hello, &body));
        assert_in_range(hello.size, 1, caller->bytes_sent);

        Packet forged;
        ByteWriter *writer = greeting_start(&forged, GREETING_CHALLENGE);
        write_u64(writer, read_u64(&body));
        write_u64(writer, 1);
        versions_write_ours(writer);
        write_bytes(writer, door->room.public_key.bytes, KEY_SIZE);
        write_flag(writer, false);
        write_flag(writer, false);
        greeting_finish(&forged, size);
        rogue_inject(door->visitor, victim->address, forged.bytes, writer->size);
        run(door, 5000);
        size_t answered = 0;
        for (int32_t i = 0; i < victim->inbox.count; i++) {
            answered += victim->inbox.flights[i].size;
        }
        assert_in_range(answered, size == LONG_HELLO_SIZE ? 1 : 0, writer->size);
        close_door(door);
    }
}

TEST(handshakes_that_are_never_finished_keep_nobody_out) {
    Door *door = open_door(CABLE, false);
    const KeyPair member = random_pair();
    for (int32_t i = 0; i < MAX_CONNECTIONS + 10; i++) {
        door->visitor->address.machine += i % 8 == 0 ? 1 : 0;
        assert_true(is_welcomed_as(door, &member));
    }
    assert_string_equal(answer_to(door, door->password).message, "");
    run(door, 50);
    assert_int_equal(door->admitted, 1);
    close_door(door);
}

static bool is_local(void *context, NetAddress from) {
    (void)context;
    return from.machine < HOST_IP + 100;
}

static const PasswordKey no_password = {0};

TEST(who_gets_in_follows_the_admission_the_place_and_the_invite) {
    static const char *const answers[] = {"", "by invitation", "no longer good"};
    // By admission, then from near and from far.
    static const int32_t without_invite[][2] = {{0, 0}, {0, 1}, {1, 1}};
    for (int32_t i = 0; i < 6; i++) {
        Door *door = open_door(CABLE, false);
        const InviteSecret right = invite_secret_of(&door->room);
        const InviteSecret brought[] = {{0}, right, {right.bits ^ 1U}};
        const int32_t expected[] = {without_invite[i / 2][i % 2], 0, 2};
        door->house->transport.is_local = is_local;
        door->visitor->address.machine += i % 2 == 0 ? 0 : 100;
        listener_set_admission(door->listener, (Admission)(i / 2));
        for (int32_t j = 0; j < COUNT_OF(brought); j++) {
            door->invite = brought[j];
            assert_contains(answer_to(door, no_password).message, answers[expected[j]]);
            assert_int_equal(connector_connection(door->connector) != NULL, expected[j] == 0);
        }
        close_door(door);
    }
}

TEST(an_invite_is_no_password_and_a_member_needs_neither) {
    Door *door = open_door(CABLE, true);
    const KeyPair member = random_pair();
    listener_set_admission(door->listener, ADMIT_INVITED);
    door->known = member.public_key;
    assert_true(is_welcomed_as(door, &member));
    assert_contains(answer_to(door, door->password).message, "by invitation");
    door->invite = invite_secret_of(&door->room);
    assert_contains(answer_to(door, no_password).message, "needs a password");
    assert_string_equal(answer_to(door, door->password).message, "");
    close_door(door);
}

TEST(an_invite_is_never_on_the_wire_and_no_answer_is_larger_than_its_request) {
    Door *door = open_door((LinkShape){.round_trip_ms = 2}, false);
    Overheard *heard = tap(door->lan);
    door->invite = invite_secret_of(&door->room);
    assert_string_equal(answer_to(door, no_password).message, "");
    Packet secret;
    write_u64(packet_start(&secret), door->invite.bits);
    assert_false(was_overheard(heard, secret.bytes, 5));
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(heard->items[i].bytes[0], GREETING_HELLO + i);
    }
    assert_in_range(heard->items[1].size, 1, heard->items[0].size);
    assert_in_range(heard->items[3].size, 1, heard->items[2].size);
    assert_in_range(heard->items[2].size + VERSION_TEXT_SIZE - sizeof GAME_VERSION, 1,
                    LONG_HELLO_SIZE);
    free(heard);
    close_door(door);
}

// Whoever answers at the invite's address can read the JOIN, and welcome anyone.
TEST(a_room_without_the_invites_secret_cannot_welcome_its_holder) {
    const KeyPair member = random_pair();
    const KeyPair rooms[] = {random_pair(), random_pair()};
    const KeyPair fresh = random_pair();
    for (int32_t i = 0; i < COUNT_OF(rooms); i++) {
        HandshakeOffer offer;
        Packet join;
        Application application;
        assert_true(offer_make(&offer, &member, &rooms[i].public_key, &no_password,
                               invite_secret_of(&rooms[0])));
        offer_write(&offer, 1, packet_start(&join));
        ByteReader reader = reader_over(join.bytes, join.writer.size);
        assert_true(application_read(&application, &rooms[i], 1, &reader));
        application.invited = true;
        const SealedAnswer welcome =
            application_answer(&application, &fresh.public_key, (JoinAnswer){VERDICT_WELCOME, 0});
        reader = reader_over(welcome.bytes, sizeof welcome.bytes);
        assert_int_equal(offer_read_answer(&offer, &reader, &(JoinAnswer){0}, &(SessionKeys){0}),
                         i == 0);
    }
}

TEST(an_address_has_so_many_handshakes_whatever_its_port_and_room) {
    Allowance *allowance = allowance_create(HANDSHAKES_AT_ONCE, HANDSHAKES_PER_SECOND);
    int32_t taken = 0;
    for (uint16_t ms = 0; ms <= 10000; ms++) {
        const NetAddress address = net_address_in_room((NetAddress){HOST_IP, ms}, ms);
        taken += allowance_take(allowance, address, &(NetTime){.now_us = ms_to_us(ms)}) ? 1 : 0;
    }
    assert_int_equal(taken, HANDSHAKES_AT_ONCE + 10 * HANDSHAKES_PER_SECOND);
    int32_t spent = 0;
    for (uint64_t other = 1; other <= 100; other++) {
        const NetTime time = {.now_us = ms_to_us(10000)};
        spent += allowance_is_spent(allowance, (NetAddress){HOST_IP + other, 1}, &time) ? 1 : 0;
    }
    assert_in_range(spent, 0, 4);
    allowance_destroy(allowance);
}

TEST(past_its_handshakes_an_address_is_told_so_and_a_repeat_is_free) {
    Door *door = open_door((LinkShape){.round_trip_ms = 2, .duplicates = 100}, false);
    Allowance *allowance = allowance_create(2, 1);
    listener_share_allowance(door->listener, allowance);
    assert_string_equal(answer_to(door, no_password).message, "");
    assert_string_equal(answer_to(door, no_password).message, "");
    knock(door, no_password);
    run(door, 500);
    assert_null(connector_connection(door->connector));

    Error reason;
    const RoomPass newcomer = {.seed = secret_key_random(), .address = door->house->address};
    connector_destroy(door->connector);
    door->connector =
        connector_create(&door->visitor->transport, &newcomer, NULL, door->lan->now_us);
    run(door, 100);
    assert_int_equal(connector_state(door->connector, &reason), CONNECTOR_TURNED_AWAY);
    assert_contains(reason.message, "Too many attempts");
    run(door, 500);
    assert_string_equal(answer_to(door, no_password).message, "");
    close_door(door);
    allowance_destroy(allowance);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_three_wrong_passwords_each_doubles_the_wait_up_to_a_minute),
        cmocka_unit_test(many_addresses_do_not_give_many_guesses),
        cmocka_unit_test(a_guess_that_is_sent_again_counts_once),
        cmocka_unit_test(a_member_is_known_by_its_secret_and_not_by_its_public_key),
        cmocka_unit_test(a_stand_in_for_the_room_is_refused_whichever_key_it_shows),
        cmocka_unit_test(every_connection_has_keys_that_open_no_packet_of_an_earlier_one),
        cmocka_unit_test(no_name_chat_or_password_can_be_read_on_the_wire),
        cmocka_unit_test(a_member_sends_a_forged_address_no_more_than_it_got),
        cmocka_unit_test(handshakes_that_are_never_finished_keep_nobody_out),
        cmocka_unit_test(who_gets_in_follows_the_admission_the_place_and_the_invite),
        cmocka_unit_test(an_invite_is_no_password_and_a_member_needs_neither),
        cmocka_unit_test(an_invite_is_never_on_the_wire_and_no_answer_is_larger_than_its_request),
        cmocka_unit_test(a_room_without_the_invites_secret_cannot_welcome_its_holder),
        cmocka_unit_test(an_address_has_so_many_handshakes_whatever_its_port_and_room),
        cmocka_unit_test(past_its_handshakes_an_address_is_told_so_and_a_repeat_is_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
