// Invite codes, as people type and paste them.
#include <stdio.h>
#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "net/invite.h"
#include "net/situations.h"

static const Invite example = {{0xcb007107, 9050}, 0, {0x123456789ab}};

static Invite random_invite(Rng *rng) {
    Invite invite = {.address.ip = (uint32_t)rng_between(rng, 1, 223) << 24U};
    invite.address.ip |= (uint32_t)rng_below(rng, 1 << 24);
    invite.address.port = (uint16_t)rng_between(rng, 1, UINT16_MAX);
    invite.room = (uint16_t)rng_between(rng, 0, MAX_INVITE_ROOM);
    invite.secret.bits = rng_next(rng) >> (64U - INVITE_SECRET_BITS);
    return invite;
}

static void assert_search(const char *text, InviteSearch expected) {
    Invite found;
    if (invite_find(text, &found, NULL) != expected) {
        fail_msg("'%s' does not give %d", text, expected);
    }
}

static void assert_holds(const char *text, const Invite *invite) {
    Invite found;
    assert_search(text, INVITE_FOUND);
    invite_find(text, &found, NULL);
    assert_true(addresses_equal(found.address, invite->address));
    assert_int_equal(found.room, invite->room);
    assert_int_equal(found.secret.bits, invite->secret.bits);
}

TEST(a_code_gives_its_invite_back) {
    Rng rng = rng_seeded(1);
    for (int32_t i = 0; i < 2000; i++) {
        const Invite invite = random_invite(&rng);
        assert_holds(invite_code(&invite).text, &invite);
    }
    assert_string_equal(invite_code(&example).text, "2SC07-21S3B-80014-D2PF2-DBAQE");
}

TEST(a_code_is_found_however_it_is_pasted) {
    static const char *const around[][3] = {
        {"", "", ""},
        {"  ", " ", "\r\n"},
        {"", "\n> ", ""},
        {"\"", "-", "\""},
        {"{\"invite\":\"", "-", "\"}\n"},
        {"\xe2\x80\x9c", "\xe2\x80\x93", "\xe2\x80\x9d"},
        {"\xef\xbb\xbf", "\xc2\xa0", "\xe2\x80\x8b"},
        {"[21:04] Ann: join me 2 play, it's ", "-", ". See you at 9"},
        {"code:`", " - ", "`!"},
        {"\xff\xfe", "_", "."},
    };
    Rng rng = rng_seeded(2);
    for (size_t i = 0; i < 20 * sizeof around / sizeof around[0]; i++) {
        const char *const *parts = around[i / 20];
        const Invite invite = random_invite(&rng);
        const InviteCode code = invite_code(&invite);
        Text text = {0};
        text_add(&text, parts[0]);
        for (const char *at = code.text; *at != '\0'; at++) {
            const char *like = *at == '0' ? "0Oo" : *at == '1' ? "Ill" : NULL;
            char letter[] = {*at, '\0'};
            if (like != NULL) {
                letter[0] = like[rng_below(&rng, 3)];
            } else if (rng_chance(&rng, 50)) {
                letter[0] = text_lower(*at);
            }
            text_add(&text, *at == '-' ? parts[1] : letter);
        }
        text_add(&text, parts[2]);
        assert_holds(text.bytes, &invite);
        text_free(&text);
    }
    const Message wide = message_of("\xef\xbc\x92%s", invite_code(&example).text + 1);
    assert_holds(wide.text, &example);
}

static void assert_mistyped(const char *code, int32_t at, const char *put, int32_t cut) {
    assert_search(message_of("%.*s%s%s", at, code, put, code + at + cut).text, INVITE_MISTYPED);
    assert_search(message_of("use %.*s%s%s now", at, code, put, code + at + cut).text,
                  INVITE_MISTYPED);
}

static void try_every_slip(const char *code) {
    const int32_t length = (int32_t)strlen(code);
    for (int32_t at = 0; at < length; at++) {
        if (code[at] == '-') {
            continue;
        }
        assert_mistyped(code, at, "", 1);
        for (const char *put = "0123456789ABCDEFGHJKMNPQRSTUVWXYZ?"; *put != '\0'; put++) {
            if (*put != code[at]) {
                assert_mistyped(code, at, (char[]){*put, '\0'}, 1);
            }
            if (*put != '?') {
                assert_mistyped(code, at, (char[]){*put, '\0'}, 0);
            }
        }
        for (int32_t other = 0; other < at; other++) {
            InviteCode swapped;
            memcpy(swapped.text, code, (size_t)length + 1);
            swapped.text[at] = code[other];
            swapped.text[other] = code[at];
            if (code[other] != '-' && code[other] != code[at]) {
                assert_search(swapped.text, INVITE_MISTYPED);
            }
        }
    }
}

TEST(any_one_slip_is_named_with_dashes_or_without) {
    Rng rng = rng_seeded(3);
    for (int32_t i = 0; i < 2; i++) {
        const Invite invite = random_invite(&rng);
        InviteCode code = invite_code(&invite);
        try_every_slip(code.text);
        for (char *dash = strchr(code.text, '-'); dash != NULL; dash = strchr(dash, '-')) {
            memmove(dash, dash + 1, strlen(dash));
        }
        try_every_slip(code.text);
    }
}

TEST(a_code_that_is_cut_short_or_has_several_slips_is_named) {
    const InviteCode code = invite_code(&example);
    Invite found;
    Error error;
    assert_mistyped(code.text, 20, "", 9);
    assert_mistyped(code.text, 7, "ZZZ", 3);
    assert_mistyped(code.text, 7, ".", 1);
    assert_mistyped(code.text, 29, "Z", 0);
    assert_int_equal(invite_find(message_of("%.28s", code.text).text, &found, &error),
                     INVITE_MISTYPED);
    assert_non_null(strstr(error.message, "mistyped"));
}

TEST(no_code_points_at_a_whole_network) {
    static const Address addresses[] = {{IP_BROADCAST, 1}, {0xe0000001, 1}, {7, 1}, {1 << 24, 0}};
    for (size_t i = 0; i < sizeof addresses / sizeof addresses[0]; i++) {
        assert_search(invite_code(&(Invite){addresses[i], 0, {1}}).text, INVITE_MISTYPED);
    }
}

TEST(addresses_and_names_hold_no_code) {
    static const char *const texts[] = {"",
                                        "localhost",
                                        "203.113.100.200:9050",
                                        "gaming-pc-in-the-living-room",
                                        "alpha-bravo-delta-gamma-omega",
                                        "2ndfloor-workstation-0042",
                                        "20301-11377-12345.static.example.net",
                                        "are you coming? we start at 2 and play until late"};
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        assert_search(texts[i], INVITE_ABSENT);
    }
    for (int32_t i = 0; i < 2000; i++) {
        assert_search(message_of("203-0-%d-%d.static.example.net", i / 10, i % 10).text,
                      INVITE_ABSENT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_gives_its_invite_back),
        cmocka_unit_test(a_code_is_found_however_it_is_pasted),
        cmocka_unit_test(any_one_slip_is_named_with_dashes_or_without),
        cmocka_unit_test(a_code_that_is_cut_short_or_has_several_slips_is_named),
        cmocka_unit_test(no_code_points_at_a_whole_network),
        cmocka_unit_test(addresses_and_names_hold_no_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
