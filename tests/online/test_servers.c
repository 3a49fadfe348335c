// A dedicated server and its players, as real processes in sealed network namespaces. The cases are
// in tests/online/servers.
#include "online/site.h"

#define RUN_CASE(name) run_in_namespaces("tests/online/servers", name, "and nftables")

TEST(two_behind_symmetric_nats_play_by_a_code_and_outlast_the_nats_memory) {
    RUN_CASE("by_code");
}

TEST(a_match_goes_on_after_the_server_is_killed_or_stopped) {
    RUN_CASE("restarts");
}

TEST(a_quick_match_is_played_and_leaves_nothing_behind) {
    RUN_CASE("quick");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_behind_symmetric_nats_play_by_a_code_and_outlast_the_nats_memory),
        cmocka_unit_test(a_match_goes_on_after_the_server_is_killed_or_stopped),
        cmocka_unit_test(a_quick_match_is_played_and_leaves_nothing_behind),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
