#include "support/testing.h"

#include <stdio.h>
#include <string.h>

#include "base/bytes.h"
#include "base/error.h"
#include "base/fixed.h"
#include "base/hash.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/utf8.h"
#include "base/valid_text.h"

TEST(square_root_is_exact_around_every_square) {
    for (uint32_t root = 1; root <= UINT16_MAX; root++) {
        assert_int_equal(square_root(root * root - 1), root - 1);
        assert_int_equal(square_root(root * root), root);
        assert_int_equal(square_root(root * root + root), root);
    }
    assert_int_equal(square_root(UINT32_MAX), UINT16_MAX);
}

TEST(rounding_treats_both_signs_alike) {
    assert_int_equal(divide_rounded(45, 30), 2);
    assert_int_equal(divide_rounded(-45, 30), -2);
    assert_int_equal(divide_rounded(-44, 30), -1);
}

TEST(checksum_and_rng_give_their_published_values) {
    assert_int_equal(hash_crc32(hash_crc32(0, "1234", 4), "56789", 5), 0xCBF43926);
    Rng rng = rng_seeded(0);
    assert_int_equal(rng_next(&rng), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(rng_next(&rng), UINT64_C(0x6e789e6aa1b965f4));
}

TEST(bytes_come_back_whole_and_any_cut_fails) {
    uint8_t buffer[64];
    ByteWriter writer = writer_over(buffer, sizeof buffer);
    write_u16(&writer, 0x1234);
    write_signed(&writer, INT32_MIN);
    write_varint(&writer, UINT32_MAX);
    write_text(&writer, "Zoë");
    assert_int_equal(buffer[0], 0x34);
    for (size_t size = 0; size <= writer.size; size++) {
        ByteReader reader = reader_over(buffer, size);
        const uint16_t first = read_u16(&reader);
        const int32_t second = read_signed(&reader);
        const uint32_t third = read_varint(&reader);
        char text[8];
        read_text(&reader, text, sizeof text);
        assert_int_equal(reader.failed, size < writer.size);
        if (!reader.failed) {
            assert_true(first == 0x1234 && second == INT32_MIN && third == UINT32_MAX);
            assert_string_equal(text, "Zoë");
        }
    }
}

TEST(a_full_writer_fails_and_stays_failed) {
    uint8_t buffer[3];
    ByteWriter writer = writer_over(buffer, sizeof buffer);
    write_u32(&writer, 1);
    write_u8(&writer, 1);
    assert_true(writer.failed);
    assert_int_equal(writer.size, 0);
}

TEST(clean_text_has_no_escapes_and_no_half_characters) {
    char text[8];
    assert_true(utf8_copy_clean(text, sizeof text, "a\x1b[\xff\xc0\x80"));
    assert_string_equal(text, "a?[???");
    assert_false(utf8_copy_clean(text, sizeof text, "éééé"));
    assert_string_equal(text, "ééé");
    assert_false(utf8_is_valid("\xed\xa0\x80"));
}

TEST(every_character_survives_encoding) {
    for (uint32_t character = 1; character <= 0x10FFFF; character += 97) {
        char bytes[UTF8_MAX_BYTES + 1] = {0};
        utf8_encode(character, bytes);
        const char *next = bytes;
        const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
        assert_int_equal(utf8_next(&next), surrogate ? UTF8_REPLACEMENT : character);
    }
}

TEST(a_clock_has_two_digits_of_seconds_and_any_minutes) {
    assert_string_equal(clock_text(0).text, "0:00");
    assert_string_equal(clock_text(127).text, "2:07");
    assert_string_equal(clock_text(INT32_MAX).text, "35791394:07");
}

TEST(an_error_can_wrap_its_own_message) {
    Error error;
    assert_false(error_set(&error, "no %s", "disk\n"));
    error_set(&error, "cannot save: %s", error.message);
    assert_string_equal(error.message, "cannot save: no disk?");
}

TEST(a_slip_gets_its_word_and_anything_else_the_list) {
    static const char *const known[] = {"size", "cost", "hp", "--json", "seed=", "first_hit"};
    static const char list[] = "; choose from size, cost, hp, --json, seed=, first_hit";
    static const char *const cases[][2] = {
        {"cots", "; did you mean 'cost'?"},
        {"SIZES", "; did you mean 'size'?"},
        {"-json", "; did you mean '--json'?"},
        {"sede", "; did you mean 'seed='?"},
        {"frist-hit", "; did you mean 'first_hit'?"},
        {"invisible", list},
        {"cast_it", list},
        {"--help", list},
        {"up", list},
        {"", list},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Nearest nearest = nearest_to(cases[i][0]);
        assert_string_equal(nearest_hint(&nearest), "");
        for (int32_t k = 0; k < COUNT_OF(known); k++) {
            nearest_offer(&nearest, known[k]);
        }
        assert_string_equal(nearest_hint(&nearest), cases[i][1]);
    }
}

TEST(a_long_list_is_cut_to_its_nearest_words) {
    char known[100][16];
    Nearest nearest = nearest_to("goblin");
    for (int32_t i = 0; i < COUNT_OF(known); i++) {
        (void)snprintf(known[i], sizeof known[i], "x%d", (int)i);
        nearest_offer(&nearest, known[i]);
    }
    nearest_offer(&nearest, "golem");
    nearest_offer(&nearest, "goblin_barrel");
    assert_string_equal(nearest_hint(&nearest),
                        "; the nearest of 102 are goblin_barrel, golem, x0, x1, x2, x3, x4, x5");
}

TEST(a_hint_never_ends_in_half_a_word) {
    char word[100] = "";
    for (size_t length = 1; length < sizeof word; length++) {
        word[length - 1] = 'w';
        Nearest nearest = nearest_to("other");
        for (int32_t i = 0; i < 20; i++) {
            nearest_offer(&nearest, word);
        }
        assert_string_equal(strrchr(nearest_hint(&nearest), ' ') + 1, word);
    }
}

TEST(a_message_is_one_clean_line_that_is_cut_between_characters) {
    assert_string_equal(message_of("%s and %d", "a\033b\n", 3).text, "a?b? and 3");
    const Message cut = message_of("%*s%s", MESSAGE_SIZE - 2, "", "é");
    assert_int_equal(strlen(cut.text), MESSAGE_SIZE - 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(square_root_is_exact_around_every_square),
        cmocka_unit_test(rounding_treats_both_signs_alike),
        cmocka_unit_test(checksum_and_rng_give_their_published_values),
        cmocka_unit_test(bytes_come_back_whole_and_any_cut_fails),
        cmocka_unit_test(a_full_writer_fails_and_stays_failed),
        cmocka_unit_test(clean_text_has_no_escapes_and_no_half_characters),
        cmocka_unit_test(every_character_survives_encoding),
        cmocka_unit_test(a_clock_has_two_digits_of_seconds_and_any_minutes),
        cmocka_unit_test(an_error_can_wrap_its_own_message),
        cmocka_unit_test(a_slip_gets_its_word_and_anything_else_the_list),
        cmocka_unit_test(a_long_list_is_cut_to_its_nearest_words),
        cmocka_unit_test(a_hint_never_ends_in_half_a_word),
        cmocka_unit_test(a_message_is_one_clean_line_that_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
