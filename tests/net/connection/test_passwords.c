// Guessing at a room's password.
#include <string.h>

#include "net/connection/handshake_rig.h"

static PasswordKey wrong_password(void) {
    return (PasswordKey){true, secret_key_random()};
}

#define WRONG "That is not this room's password."

TEST(after_three_wrong_passwords_each_doubles_the_wait_up_to_a_minute) {
    HandshakeRig *rig = handshake_rig_create(CABLE, true);
    assert_string_equal(handshake_rig_answer(rig, (PasswordKey){0}).message,
                        "This room needs a password.");
    assert_string_equal(handshake_rig_answer(rig, wrong_password()).message, WRONG);
    assert_string_equal(handshake_rig_answer(rig, wrong_password()).message, WRONG);
    const int32_t waits[] = {1, 2, 4, 8, 16, 32, 60, 60};
    for (int32_t i = 0; i < COUNT_OF(waits); i++) {
        assert_string_equal(handshake_rig_answer(rig, wrong_password()).message, WRONG);
        // The right one is not looked at either, and the port makes no difference.
        rig->visitor->address.port++;
        assert_contains(handshake_rig_answer(rig, rig->password).message,
                        message_of("Try again in %d s.", waits[i]).text);
        handshake_rig_run(rig, waits[i] * 1000 - 300);
        assert_contains(handshake_rig_answer(rig, wrong_password()).message, "Try again in 1 s.");
        handshake_rig_run(rig, 200);
    }
    assert_int_equal(rig->admitted, 0);
    assert_string_equal(handshake_rig_answer(rig, wrong_password()).message, WRONG);
    rig->visitor->address.machine += 100;
    assert_string_equal(handshake_rig_answer(rig, rig->password).message, "");
    rig->visitor->address.machine -= 100;
    handshake_rig_run(rig, 60000);
    assert_string_equal(handshake_rig_answer(rig, rig->password).message, "");
    handshake_rig_destroy(rig);
}

TEST(many_addresses_do_not_give_many_guesses) {
    HandshakeRig *rig = handshake_rig_create(CABLE, true);
    int32_t judged = 0;
    for (int32_t i = 0; i < 120; i++) {
        rig->visitor->address.machine++;
        judged += strcmp(handshake_rig_answer(rig, wrong_password()).message, WRONG) == 0 ? 1 : 0;
    }
    assert_in_range(judged, 64, 70);
    handshake_rig_destroy(rig);
}

TEST(a_guess_that_is_sent_again_counts_once) {
    HandshakeRig *rig =
        handshake_rig_create((LinkShape){.round_trip_ms = 2, .duplicates = 100}, true);
    for (int32_t i = 0; i < 2; i++) {
        handshake_rig_connect(rig, wrong_password());
        // Once it has the challenge it hears no verdict, and keeps asking.
        handshake_rig_run(rig, 30);
        link_clear(&rig->visitor->inbox);
        rig->visitor->deaf = true;
        const uint64_t sent = rig->visitor->bytes_sent;
        handshake_rig_run(rig, 2000);
        assert_true(rig->visitor->bytes_sent > sent + 1000);
        rig->visitor->deaf = false;
    }
    assert_string_equal(handshake_rig_answer(rig, rig->password).message, "");
    assert_string_equal(handshake_rig_answer(rig, wrong_password()).message, WRONG);
    assert_contains(handshake_rig_answer(rig, rig->password).message, "Try again in 1 s.");
    handshake_rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_three_wrong_passwords_each_doubles_the_wait_up_to_a_minute),
        cmocka_unit_test(many_addresses_do_not_give_many_guesses),
        cmocka_unit_test(a_guess_that_is_sent_again_counts_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
