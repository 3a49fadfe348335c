// Who gets through a handshake, and how often.
#include "net/connection/handshake.h"
#include "net/connection/handshake_rig.h"

// Sends a JOIN in the name of `member`, and returns whether it was welcomed.
static bool is_welcomed_as(HandshakeRig *rig, const KeyPair *member) {
    const NetPath path = {&rig->visitor->transport, rig->host->address};
    Packet packet;
    NetDatagram answer;
    ByteReader body;
    write_u64(greeting_start(&packet, GREETING_HELLO), 7);
    greeting_send(&packet, HELLO_SIZE, path);
    handshake_rig_run(rig, 20);
    assert_true(path.transport->receive(rig->visitor, &answer) && greeting_open(&answer, &body));
    SentJoin join;
    assert_true(
        sent_join_make(&join, member, &rig->room.public_key, &(PasswordKey){0}, rig->invite));
    ByteWriter *writer = greeting_start(&packet, GREETING_JOIN);
    write_u64(writer, read_u64(&body));
    const uint64_t cookie = read_u64(&body);
    write_u64(writer, cookie);
    versions_write_ours(writer);
    sent_join_write(&join, cookie, writer);
    greeting_send(&packet, 0, path);
    handshake_rig_run(rig, 20);
    JoinAnswer verdict;
    SessionKeys keys;
    return path.transport->receive(rig->visitor, &answer) && greeting_open(&answer, &body) &&
           read_u64(&body) == 7 && sent_join_read_answer(&join, &body, &verdict, &keys) &&
           verdict.verdict == VERDICT_WELCOME;
}

TEST(a_member_is_known_by_its_secret_and_not_by_its_public_key) {
    HandshakeRig *rig = handshake_rig_create(CABLE, true);
    const KeyPair member = random_key_pair();
    const KeyPair stranger = random_key_pair();
    rig->known = member.public_key;
    assert_true(is_welcomed_as(rig, &member));
    assert_false(is_welcomed_as(rig, &stranger));
    assert_false(is_welcomed_as(rig, &(KeyPair){member.public_key, stranger.secret_key}));
    handshake_rig_destroy(rig);
}

TEST(a_stand_in_for_the_room_is_refused_whichever_key_it_shows) {
    HandshakeRig *rig = handshake_rig_create(CABLE, false);
    assert_string_equal(handshake_rig_answer(rig, rig->password).message, "");
    handshake_rig_run(rig, 50);
    const Connection *first = connector_connection(rig->connector);
    const KeyPair other = random_key_pair();
    handshake_rig_listen(rig, &(KeyPair){rig->room.public_key, other.secret_key});
    handshake_rig_run(rig, 5000);
    assert_false(connector_found_another_room(rig->connector));
    handshake_rig_listen(rig, &other);
    handshake_rig_run(rig, 5000);
    assert_true(connector_found_another_room(rig->connector));
    assert_ptr_equal(connector_connection(rig->connector), first);
    assert_int_equal(rig->admitted, 1);

    handshake_rig_listen(rig, &rig->room);
    handshake_rig_run(rig, 1000);
    assert_int_equal(rig->admitted, 2);
    assert_false(connector_found_another_room(rig->connector));
    handshake_rig_destroy(rig);
}

TEST(handshakes_that_are_never_finished_keep_nobody_out) {
    HandshakeRig *rig = handshake_rig_create(CABLE, false);
    const KeyPair member = random_key_pair();
    for (int32_t i = 0; i < MAX_CONNECTIONS + 10; i++) {
        rig->visitor->address.machine += i % 8 == 0 ? 1 : 0;
        assert_true(is_welcomed_as(rig, &member));
    }
    assert_string_equal(handshake_rig_answer(rig, rig->password).message, "");
    handshake_rig_run(rig, 50);
    assert_int_equal(rig->admitted, 1);
    handshake_rig_destroy(rig);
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
        HandshakeRig *rig = handshake_rig_create(CABLE, false);
        const InviteSecret right = invite_secret_of(&rig->room);
        const InviteSecret brought[] = {{0}, right, {right.bits ^ 1U}};
        const int32_t expected[] = {without_invite[i / 2][i % 2], 0, 2};
        rig->host->transport.is_local = is_local;
        rig->visitor->address.machine += i % 2 == 0 ? 0 : 100;
        listener_set_admission(rig->listener, (Admission)(i / 2));
        for (int32_t j = 0; j < COUNT_OF(brought); j++) {
            rig->invite = brought[j];
            assert_contains(handshake_rig_answer(rig, no_password).message, answers[expected[j]]);
            assert_int_equal(connector_connection(rig->connector) != NULL, expected[j] == 0);
        }
        handshake_rig_destroy(rig);
    }
}

TEST(an_invite_is_no_password_and_a_member_needs_neither) {
    HandshakeRig *rig = handshake_rig_create(CABLE, true);
    const KeyPair member = random_key_pair();
    listener_set_admission(rig->listener, ADMIT_INVITED);
    rig->known = member.public_key;
    assert_true(is_welcomed_as(rig, &member));
    assert_contains(handshake_rig_answer(rig, rig->password).message, "by invitation");
    rig->invite = invite_secret_of(&rig->room);
    assert_contains(handshake_rig_answer(rig, no_password).message, "needs a password");
    assert_string_equal(handshake_rig_answer(rig, rig->password).message, "");
    handshake_rig_destroy(rig);
}

// Whoever answers at the invite's address can read the JOIN, and welcome anyone.
TEST(a_room_without_the_invites_secret_cannot_welcome_its_holder) {
    const KeyPair member = random_key_pair();
    const KeyPair rooms[] = {random_key_pair(), random_key_pair()};
    const KeyPair fresh = random_key_pair();
    for (int32_t i = 0; i < COUNT_OF(rooms); i++) {
        SentJoin join;
        Packet packet;
        ReceivedJoin received;
        assert_true(sent_join_make(&join, &member, &rooms[i].public_key, &no_password,
                                   invite_secret_of(&rooms[0])));
        sent_join_write(&join, 1, packet_start(&packet));
        ByteReader reader = reader_over(packet.bytes, packet.writer.size);
        assert_true(received_join_read(&received, &rooms[i], 1, &reader));
        received.invited = true;
        const SealedAnswer welcome =
            received_join_answer(&received, &fresh.public_key, (JoinAnswer){VERDICT_WELCOME, 0});
        reader = reader_over(welcome.bytes, sizeof welcome.bytes);
        assert_int_equal(sent_join_read_answer(&join, &reader, &(JoinAnswer){0}, &(SessionKeys){0}),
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
    HandshakeRig *rig =
        handshake_rig_create((LinkShape){.round_trip_ms = 2, .duplicates = 100}, false);
    Allowance *allowance = allowance_create(2, 1);
    listener_share_allowance(rig->listener, allowance);
    assert_string_equal(handshake_rig_answer(rig, no_password).message, "");
    assert_string_equal(handshake_rig_answer(rig, no_password).message, "");
    handshake_rig_connect(rig, no_password);
    handshake_rig_run(rig, 500);
    assert_null(connector_connection(rig->connector));

    Error reason;
    const RoomPass newcomer = {.seed = secret_key_random(), .address = rig->host->address};
    connector_destroy(rig->connector);
    rig->connector = connector_create(&rig->visitor->transport, &newcomer, NULL, rig->lan->now_us);
    handshake_rig_run(rig, 100);
    assert_int_equal(connector_state(rig->connector, &reason), CONNECTOR_TURNED_AWAY);
    assert_contains(reason.message, "Too many attempts");
    handshake_rig_run(rig, 500);
    assert_string_equal(handshake_rig_answer(rig, no_password).message, "");
    handshake_rig_destroy(rig);
    allowance_destroy(allowance);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_member_is_known_by_its_secret_and_not_by_its_public_key),
        cmocka_unit_test(a_stand_in_for_the_room_is_refused_whichever_key_it_shows),
        cmocka_unit_test(handshakes_that_are_never_finished_keep_nobody_out),
        cmocka_unit_test(who_gets_in_follows_the_admission_the_place_and_the_invite),
        cmocka_unit_test(an_invite_is_no_password_and_a_member_needs_neither),
        cmocka_unit_test(a_room_without_the_invites_secret_cannot_welcome_its_holder),
        cmocka_unit_test(an_address_has_so_many_handshakes_whatever_its_port_and_room),
        cmocka_unit_test(past_its_handshakes_an_address_is_told_so_and_a_repeat_is_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
