// Invites through home routers, between real processes in sealed network namespaces. The cases are
// in tests/online/invites.
#include "online/site.h"

static Child run_script(const Scratch *scratch, const char *name) {
    return child_run(ARGUMENTS("unshare", "-rnm", "tests/online/invites", child_cli_path(),
                               scratch->root.text, name),
                     NULL, LIMIT_SECONDS);
}

static void run_case(const char *name) {
    const Scratch scratch = scratch_create();
    Child script = run_script(&scratch, "can_run");
    const bool can_run = script.status == 0;
    child_free(&script);
    if (!can_run) {
        scratch_remove(&scratch);
        skip_unless_required("this needs network namespaces, nftables, and the miniupnpd that "
                             "'scripts/packages test' unpacks");
    }
    script = run_script(&scratch, name);
    if (script.status != 0) {
        (void)fputs(script.err, stderr);
        fail();
    }
    child_free(&script);
    scratch_remove(&scratch);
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
