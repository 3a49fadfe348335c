// A router's words, as bytes and text. tests/online/invites talks to whole routers.
#include "support/testing.h"

#include "router/answers.h"

static const PmpRequest map = {PMP_MAP_UDP, 9050, 9151, 600};

static bool read_mapping(const char *bytes, size_t size, PmpAnswer *answer) {
    return pmp_read(&map, reader_over((const uint8_t *)bytes, size), answer);
}

TEST(requests_are_laid_out_as_the_standard_says) {
    uint8_t bytes[PMP_LARGEST_REQUEST];
    assert_int_equal(pmp_write(&(PmpRequest){.operation = PMP_ADDRESS}, bytes), 2);
    assert_memory_equal(bytes, "\0\0", 2);
    assert_int_equal(pmp_write(&map, bytes), 12);
    assert_memory_equal(bytes, "\0\1\0\0\x23\x5a\x23\xbf\0\0\x02\x58", 12);
}

TEST(a_mapping_is_taken_only_whole_for_this_port_and_for_no_longer_than_was_asked) {
    PmpAnswer answer;
    const char granted[] = "\0\x81\0\0\0\0\0\3\x23\x5a\x9c\x40\xff\xff\xff\xff";
    assert_true(read_mapping(granted, 16, &answer));
    assert_int_equal(answer.state, ROUTER_OPEN);
    assert_int_equal(answer.outside.port, 40000);
    assert_int_equal(answer.seconds, 600);
    for (size_t size = 0; size < 16; size++) {
        assert_false(read_mapping(granted, size, &answer));
    }
    assert_false(read_mapping("\0\x81\0\0\0\0\0\3\x23\x5b\x9c\x40\0\0\0\1", 16, &answer));
    assert_false(read_mapping("\0\x82\0\0\0\0\0\3\x23\x5a\x9c\x40\0\0\0\1", 16, &answer));
    assert_true(read_mapping("\0\x81\0\0\0\0\0\3\x23\x5a\x9c\x40\0\0\0\0", 16, &answer));
    assert_int_equal(answer.state, ROUTER_REFUSED);
    assert_true(read_mapping("\0\x81\0\2", 4, &answer));
    assert_int_equal(answer.state, ROUTER_REFUSED);
}

TEST(the_outside_address_tells_what_a_router_is_behind) {
    static const struct {
        RouterState state;
        const char *texts[8];
    } rows[] = {
        {ROUTER_OPEN,
         {"203.0.113.7", "100.63.255.255", "100.128.0.0", "172.15.255.255", "172.32.0.0",
          "192.169.0.1", "11.0.0.1"}},
        {ROUTER_BEHIND_ROUTER, {"192.168.0.2", "172.16.0.1", "172.31.255.254", "10.0.0.23"}},
        {ROUTER_BEHIND_PROVIDER, {"100.64.0.0", "100.127.255.255", "192.0.0.2"}},
        {ROUTER_NOT_PUBLIC,
         {"", "0.0.0.0", "10.113.7.9", "169.254.3.4", "127.0.0.1", "224.0.0.1", "router.example",
          "11.0.0.1:80"}},
    };
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++) {
        for (size_t j = 0; j < 8 && rows[i].texts[j] != NULL; j++) {
            if (state_of_outside(upnp_read_ip(rows[i].texts[j])) != rows[i].state) {
                fail_msg("'%s' does not give %d", rows[i].texts[j], rows[i].state);
            }
        }
    }
}

TEST(only_the_routers_own_urls_are_fetched) {
    static const char *const others[] = {NULL,
                                         "",
                                         "http://192.168.1.10/",
                                         "http://192.168.1.1.example/",
                                         "http://192.168.1.1:80@example/",
                                         "ftp://192.168.1.1/"};
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++) {
        assert_false(upnp_url_is_at(others[i], 0xc0a80101));
    }
    assert_true(upnp_url_is_at("http://192.168.1.1/igd.xml", 0xc0a80101));
    assert_true(upnp_url_is_at("http://192.168.1.1:5000/ctl/IPConn", 0xc0a80101));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(requests_are_laid_out_as_the_standard_says),
        cmocka_unit_test(
            a_mapping_is_taken_only_whole_for_this_port_and_for_no_longer_than_was_asked),
        cmocka_unit_test(the_outside_address_tells_what_a_router_is_behind),
        cmocka_unit_test(only_the_routers_own_urls_are_fetched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
