// This build against what each release did. `check` does the comparing, and names what differs.
#include <string.h>

#include "base/fixed.h"
#include "base/text.h"
#include "os/folder.h"
#include "support/child.h"
#include "support/scratch.h"
#include "support/testing.h"

#define RELEASES "tests/release"
#define CHECK "tests/release/check"

static OsPath build_folder(void) {
    const OsPath folder = os_path_parent(child_cli_path());
    assert_string_equal(os_path_parent(child_game_path()).text, folder.text);
    return folder;
}

TEST(every_release_keeps_its_hashes_commands_flags_fields_codes_and_replays) {
    const OsPath build = build_folder();
    OsListing listing;
    assert_int_equal(os_folder_list(RELEASES, 1000, &listing, NULL), OS_OK);
    int32_t checked = 0;
    for (size_t i = 0; i < listing.count; i++) {
        const char *name = listing.entries[i].name;
        OsPath release;
        if (name[0] >= '0' && name[0] <= '9' && os_path_join(&release, RELEASES, name, NULL)) {
            Child child = child_run(
                ARGUMENTS(CHECK, build.text, release.text, "network", "programs", "console"), NULL,
                600);
            if (child.status != 0) {
                print_error("%s", child.err);
                fail_msg("%s", child.out);
            }
            child_free(&child);
            checked++;
        }
    }
    os_listing_free(&listing);
    assert_true(checked > 0);
}

// One line for each way to break a promise, and what the check must say about it.
TEST(the_check_fails_for_whatever_is_dropped_or_changed) {
    static const char *const broken[][2] = {
        {"\"run\":\"cli check --json\",\"out\":{\"gone\":\"<int>\"}", "has lost the field gone"},
        {"\"run\":\"cli check --json\",\"out\":{\"ok\":\"<int>\"}", "ok is true, and was \"<int>"},
        {"\"run\":\"cli cards --json\",\"out\":{\"mode\":\"old\"}", "and was \"old\""},
        {"\"run\":\"cli cards --json\",\"out\":{\"cards\":[{}]}", "and was [{}]"},
        {"\"run\":\"cli deck --json\",\"out\":{\"decks\":{\"<each>\":{\"x\":1}}}", "the field x"},
        {"\"run\":\"cli deck --json\",\"out\":{\"decks\":{\"<among>\":[{\"id\":\"y\"}]}}",
         "has lost {\"id\": \"y\"}"},
        {"\"run\":\"cli cards\",\"out\":{\"<holds>\":\"Old Card\"}", "and was {\"<holds>\""},
        {"\"run\":\"cli cards --old-flag\"", "the status is 2, and was 0"},
        {"\"run\":\"cli --help\",\"names\":[\"old-command\"]", "no longer names old-command"},
    };
    const Scratch scratch = scratch_create();
    Text scenes = {0};
    for (int32_t i = 0; i < COUNT_OF(broken); i++) {
        text_format(&scenes, "[{%s,\"status\":0}]\n", broken[i][0]);
    }
    scratch_write(&scratch, "programs.jsonl", text_string(&scenes), strlen(text_string(&scenes)));
    const OsPath build = build_folder();
    Child child = child_run(ARGUMENTS(CHECK, build.text, scratch.root.text, "programs"), NULL, 60);
    assert_int_equal(child.status, 1);
    for (int32_t i = 0; i < COUNT_OF(broken); i++) {
        assert_contains(child.err, broken[i][1]);
    }
    child_free(&child);
    text_free(&scenes);
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_release_keeps_its_hashes_commands_flags_fields_codes_and_replays),
        cmocka_unit_test(the_check_fails_for_whatever_is_dropped_or_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
