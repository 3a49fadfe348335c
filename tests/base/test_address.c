#include <string.h>

#include "base/address.h"
#include "base/fixed.h"
#include "support/testing.h"

TEST(addresses_are_read_as_people_type_them) {
    TypedAddress typed;
    assert_true(address_parse(" 192.168.1.20\r\n", 9050, &typed, NULL));
    assert_string_equal(address_text(typed.address).text, "192.168.1.20:9050");
    assert_true(address_parse("10.0.0.1:65535", 9050, &typed, NULL));
    assert_string_equal(address_text(typed.address).text, "10.0.0.1:65535");
    assert_true(address_parse("Ada-PC.local:7", 9050, &typed, NULL));
    assert_string_equal(typed.name, "Ada-PC.local");
    assert_int_equal(typed.address.port, 7);
}

TEST(what_a_resolver_would_misread_is_refused) {
    const char *const wrong[] = {
        "",         "9050",    "127.0.0.010", "1.2.3",     "1.2.3.4.5",     "256.1.1.1",
        "1.2.3.4.", "0x7f",    "1.2.3.4:",    "1.2.3.4:0", "1.2.3.4:65536", "a:b",
        "::1",      "a b",     "0.0.0.0",     "1..2.3",    "224.0.0.1",     "255.255.255.255",
        ":9050",    "1,2,3,4", "0x7f.1",
    };
    for (int32_t i = 0; i < COUNT_OF(wrong); i++) {
        TypedAddress typed;
        Error error = {0};
        assert_false(address_parse(wrong[i], 9050, &typed, &error));
        assert_true(strlen(error.message) > 10);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_are_read_as_people_type_them),
        cmocka_unit_test(what_a_resolver_would_misread_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
