#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "base/json.h"
#include "content/ini_fields.h"

static void assert_value(const void *bytes, size_t size, const char *value, int32_t line) {
    Ini ini = {0};
    Faults faults = {0};
    assert_true(ini_parse(&ini, "f", bytes, size, &faults));
    const IniEntry *entry = ini_find(ini_find_section(&ini, "a", "b"), "key");
    assert_string_equal(entry->value, value);
    assert_int_equal(entry->place.line, line);
    ini_free(&ini);
}

#define ASSERT_VALUE(text, value, line) assert_value(text, sizeof(text) - 1, value, line)

static void assert_fault(const void *bytes, size_t size, const char *message) {
    Ini ini = {0};
    Faults faults = {0};
    assert_false(ini_parse(&ini, "f", bytes, size, &faults));
    assert_string_equal(faults.items[0].message, message);
    ini_free(&ini);
}

#define ASSERT_FAULT(text, message) assert_fault(text, sizeof(text) - 1, message)

TEST(lines_are_counted_however_they_end) {
    ASSERT_VALUE("[a b]\n\nkey = v", "v", 3);
    ASSERT_VALUE("[a b]\r\n\r\nkey = v\r\n", "v", 3);
    ASSERT_VALUE("[a b]\r\rkey = v\r", "v", 3);
    ASSERT_VALUE("\t[ A\tB ] # c\n; c\n\tKEY\t=\tV \t\n\x1a", "V", 3);
}

TEST(accents_survive_every_encoding) {
    ASSERT_VALUE("\xEF\xBB\xBF[a b]\nkey=\xC3\xA9", "\xC3\xA9", 2);
    ASSERT_VALUE("[a b]\nkey=\xE9\x80", "\xC3\xA9\xE2\x82\xAC", 2);
    ASSERT_VALUE("\xFF\xFE[\0a\0 \0b\0]\0\n\0k\0e\0y\0=\0\xE9\0\x3D\xD8\x00\xDE",
                 "\xC3\xA9\xF0\x9F\x98\x80", 2);
    ASSERT_VALUE("\0[\0a\0 \0b\0]\0\n\0k\0e\0y\0=\0\xE9", "\xC3\xA9", 2);
    ASSERT_VALUE("[\0a\0 \0b\0]\0\n\0k\0e\0y\0=\0\x3D\xD8x\0\x00\xDE\n",
                 "\xEF\xBF\xBDx\xEF\xBF\xBD", 2);
    ASSERT_VALUE("[a b]\nkey=\xC3\xA9 \xE9", "\xC3\xA9 \xC3\xA9", 2);
    ASSERT_VALUE("[a b]\nkey\xC2\xA0=\xC2\xA0x\x1b[2J", "x?[2J", 2);
}

TEST(zeros_at_the_end_are_ignored_in_every_encoding) {
    ASSERT_VALUE("[a b]\nkey = v\0", "v", 2);
    ASSERT_VALUE("[a b]\nkey = \xE9\0\0\0", "\xC3\xA9", 2);
    ASSERT_VALUE("[\0a\0 \0b\0]\0\n\0k\0e\0y\0=\0v\0\0\0\0", "v", 2);
    ASSERT_VALUE("\0[\0a\0 \0b\0]\0\n\0k\0e\0y\0=\x01\0\0\0", "\xC4\x80", 2);
    ASSERT_FAULT("[a b]\n\0\0key = v", "f:1: this is not a text file; save it as UTF-8");
}

TEST(comments_end_a_value_unless_it_is_quoted) {
    ASSERT_VALUE("[a b]\nkey = 3   # was 4", "3", 2);
    ASSERT_VALUE("[a b]\nkey = #ff0000 #00ff00", "#ff0000 #00ff00", 2);
    ASSERT_VALUE("[a b]\nkey = \" 3 # 4 \" ; c", " 3 # 4 ", 2);
}

TEST(any_text_that_is_written_reads_back) {
    const char *const values[] = {"",          " a ", "a # b", "\"",  "\"a\"",
                                  "a\" ; \"b", "[x]", "a=b",   "%s%n"};
    for (int32_t i = 0; i < COUNT_OF(values); i++) {
        Text text = {0};
        text_add(&text, "[a b]\n");
        ini_write(&text, "key", values[i]);
        assert_value(text.bytes, text.size, values[i], 2);
        text_free(&text);
    }
}

TEST(nonsense_is_named_with_its_line) {
    ASSERT_FAULT("key = 1", "f:1: a key before the first [heading]");
    ASSERT_FAULT("[a]\nkey 1", "f:2: expected 'key = value' or a [heading], not 'key 1'");
    ASSERT_FAULT("\n[a", "f:2: a heading is written [type id]");
    ASSERT_FAULT("[a b]\n[A B]", "f:2: duplicate [a b]; the first is at f:1");
    ASSERT_FAULT("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "f:1: this is not a text file; save it as UTF-8");
}

TEST(each_limit_is_stated_in_its_refusal) {
    char *bytes = malloc(INI_MAX_BYTES + 1);
    assert_non_null(bytes);
    memset(bytes, 'x', INI_MAX_BYTES + 1);
    assert_fault(bytes, INI_MAX_BYTES + 1, "f:1: the file is larger than 1048576 bytes");
    assert_fault(bytes, INI_MAX_LINE + 1, "f:1: the line is longer than 2000 bytes");
    free(bytes);
    Text text = {0};
    text_add(&text, "[a]\n");
    for (int32_t i = 0; i <= INI_MAX_ENTRIES; i++) {
        text_add(&text, "k=\n");
    }
    assert_fault(text.bytes, text.size, "f:32770: more than 32768 keys");
    text_free(&text);
}

static int32_t read_with(bool (*read)(const IniEntry *, int32_t, int32_t, int32_t *, Faults *),
                         const char *text) {
    Faults faults = {0};
    int32_t value = -1;
    const IniEntry entry = {{"f", 1}, "key", text};
    const bool accepted = read(&entry, -5000, 100000, &value, &faults);
    assert_int_equal(faults.count, !accepted);
    return value;
}

TEST(numbers_need_neither_floats_nor_the_locale) {
    assert_int_equal(read_with(ini_decimal, "1.5"), 1500);
    assert_int_equal(read_with(ini_decimal, "1,5"), 1500);
    assert_int_equal(read_with(ini_decimal, "-.25"), -250);
    assert_int_equal(read_with(ini_decimal, "0.66666666"), 667);
    assert_int_equal(read_with(ini_percent, "35 %"), 35);
    assert_int_equal(read_with(ini_ticks, "0.001"), 1);
    const char *const wrong[] = {"",   ".", "1.5.2", "1e3", "nan", "99999999999999999999999999",
                                 "1 2"};
    for (int32_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_int_equal(read_with(ini_decimal, wrong[i]), -1);
    }
    assert_int_equal(read_with(ini_int, "1,000"), -1);
    for (int32_t ticks = 0; ticks < 100; ticks++) {
        assert_int_equal(read_with(ini_ticks, ini_seconds(ticks).text), ticks);
    }
}

TEST(json_keeps_any_text_as_text) {
    Json json = {0};
    json_begin_object(&json, NULL);
    json_string(&json, "a", "\"\\\n\x1b\xFF\xC3\xA9");
    json_begin_list(&json, "b");
    json_decimal(&json, NULL, -5, 2);
    json_string(&json, NULL, NULL);
    json_end_list(&json);
    json_hash(&json, "c", 255);
    json_end_object(&json);
    assert_string_equal(json.text.bytes,
                        "{\"a\":\"\\\"\\\\\\u000a\\u001b\xEF\xBF\xBD\xC3\xA9\",\"b\":[-0.05,null],"
                        "\"c\":\"00000000000000ff\"}");
    json_free(&json);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_counted_however_they_end),
        cmocka_unit_test(accents_survive_every_encoding),
        cmocka_unit_test(zeros_at_the_end_are_ignored_in_every_encoding),
        cmocka_unit_test(comments_end_a_value_unless_it_is_quoted),
        cmocka_unit_test(any_text_that_is_written_reads_back),
        cmocka_unit_test(nonsense_is_named_with_its_line),
        cmocka_unit_test(each_limit_is_stated_in_its_refusal),
        cmocka_unit_test(numbers_need_neither_floats_nor_the_locale),
        cmocka_unit_test(json_keeps_any_text_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
