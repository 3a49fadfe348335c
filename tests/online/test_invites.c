// Invites through home routers, between real processes in sealed network namespaces. The cases are
// in tests/online/invites.
#include "online/site.h"

static void run_case(const char *name) {
    run_in_namespaces("tests/online/invites", name,
                      "nftables, and the miniupnpd that 'scripts/packages test' unpacks");
}

TEST(only_the_code_gets_in_through_upnp_and_the_match_outlasts_the_nats_memory) {
    run_case("upnp");
}

TEST(through_nat_pmp_the_code_outlasts_a_crash_of_host_and_guest) {
    run_case("nat_pmp");
}

TEST(each_kind_of_home_gives_a_code_or_says_why_not) {
    run_case("homes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_code_gets_in_through_upnp_and_the_match_outlasts_the_nats_memory),
        cmocka_unit_test(through_nat_pmp_the_code_outlasts_a_crash_of_host_and_guest),
        cmocka_unit_test(each_kind_of_home_gives_a_code_or_says_why_not),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
