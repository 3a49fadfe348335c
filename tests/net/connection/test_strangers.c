// What someone on the path can read, replay or forge.
#include <stdlib.h>
#include <string.h>

#include "base/version.h"
#include "net/connection/handshake_rig.h"
#include "net/rogue.h"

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
    HandshakeRig *rig = handshake_rig_create(CABLE, false);
    Overheard *heard = tap(rig->lan);
    handshake_rig_connect(rig, rig->password);
    for (int32_t round = 1; round <= 4; round++) {
        const int32_t earlier = heard->count;
        handshake_rig_listen(rig, &rig->room);
        while (rig->admitted < round) {
            handshake_rig_run(rig, 10);
        }
        Connection *const ends[] = {rig->latest, connector_connection(rig->connector)};
        for (int32_t i = 0; i < earlier * 2; i++) {
            const NetDatagram old = {.bytes = heard->items[i / 2].bytes,
                                     .size = heard->items[i / 2].size};
            assert_in_range(connection_slot_of(&old) - NONE, 0, 1);
            assert_false(connection_receive(ends[i % 2], &rig->host->transport, &old, &rig->time,
                                            &(ByteReader){0}));
        }
        handshake_rig_run(rig, 2000);
    }
    free(heard);
    handshake_rig_destroy(rig);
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
        HandshakeRig *rig = handshake_rig_create(CABLE, false);
        Machine *caller = lan_add(rig->lan, (MachineOptions){.role = ROLE_STRANGER});
        Machine *victim = lan_add(rig->lan, (MachineOptions){.role = ROLE_STRANGER});
        victim->address.port++; // out of earshot of searches
        rig->host->deaf = true;
        handshake_rig_connect(rig, rig->password);
        listener_call(rig->listener, (NetPath){&caller->transport, rig->visitor->address});
        handshake_rig_run(rig, 30);
        NetDatagram hello;
        ByteReader body;
        assert_true(caller->transport.receive(caller, &hello) && greeting_open(&hello, &body));
        assert_in_range(hello.size, 1, caller->bytes_sent);

        Packet forged;
        ByteWriter *writer = greeting_start(&forged, GREETING_CHALLENGE);
        write_u64(writer, read_u64(&body));
        write_u64(writer, 1);
        versions_write_ours(writer);
        write_bytes(writer, rig->room.public_key.bytes, KEY_SIZE);
        write_flag(writer, false);
        write_flag(writer, false);
        greeting_finish(&forged, size);
        rogue_inject(rig->visitor, victim->address, forged.bytes, writer->size);
        handshake_rig_run(rig, 5000);
        size_t answered = 0;
        for (int32_t i = 0; i < victim->inbox.count; i++) {
            answered += victim->inbox.flights[i].size;
        }
        assert_in_range(answered, size == LONG_HELLO_SIZE ? 1 : 0, writer->size);
        handshake_rig_destroy(rig);
    }
}

TEST(an_invite_is_never_on_the_wire_and_no_answer_is_larger_than_its_request) {
    HandshakeRig *rig = handshake_rig_create((LinkShape){.round_trip_ms = 2}, false);
    Overheard *heard = tap(rig->lan);
    rig->invite = invite_secret_of(&rig->room);
    assert_string_equal(handshake_rig_answer(rig, (PasswordKey){0}).message, "");
    Packet secret;
    write_u64(packet_start(&secret), rig->invite.bits);
    assert_false(was_overheard(heard, secret.bytes, 5));
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(heard->items[i].bytes[0], GREETING_HELLO + i);
    }
    assert_in_range(heard->items[1].size, 1, heard->items[0].size);
    assert_in_range(heard->items[3].size, 1, heard->items[2].size);
    assert_in_range(heard->items[2].size + VERSION_TEXT_SIZE - sizeof GAME_VERSION, 1,
                    LONG_HELLO_SIZE);
    free(heard);
    handshake_rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_connection_has_keys_that_open_no_packet_of_an_earlier_one),
        cmocka_unit_test(no_name_chat_or_password_can_be_read_on_the_wire),
        cmocka_unit_test(a_member_sends_a_forged_address_no_more_than_it_got),
        cmocka_unit_test(an_invite_is_never_on_the_wire_and_no_answer_is_larger_than_its_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
