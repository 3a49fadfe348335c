// Makes a plain test of fuzz_NAME.c: every file in tests/fuzz/corpus/NAME goes through it, so an
// input that once found a fault keeps guarding against it without libFuzzer.
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "fuzz/worlds.h"
#include "os/folder.h"

enum {
    MOST_INPUTS = 200,
    LARGEST_INPUT = 128 * 1024,
};

void *world_enter(const Worlds *worlds, int32_t index) {
    return worlds->build(index);
}

void world_leave(const Worlds *worlds, void *world) {
    worlds->destroy(world);
}

static void feed(const char *path) {
    OsBytes contents;
    Error error;
    if (os_file_read(path, LARGEST_INPUT, &contents, &error) != OS_OK) {
        fail_msg("%s", error.message);
    }
    // Without the NUL after it, so that ASan sees a read past the end.
    uint8_t *exact = malloc(contents.size > 0 ? contents.size : 1);
    assert_non_null(exact);
    memcpy(exact, contents.bytes, contents.size);
    assert_int_equal(LLVMFuzzerTestOneInput(exact, contents.size), 0);
    free(exact);
    os_bytes_free(&contents);
}

static void every_kept_input_is_survived(void **fixture) {
    const char *folder = *fixture;
    OsListing inputs;
    Error error;
    if (os_folder_list(folder, MOST_INPUTS, &inputs, &error) != OS_OK) {
        fail_msg("%s", error.message);
    }
    assert_true(inputs.count > 0);
    for (size_t i = 0; i < inputs.count; i++) {
        OsPath path;
        assert_true(os_path_join(&path, folder, inputs.entries[i].name, NULL));
        feed(path.text);
    }
    os_listing_free(&inputs);
}

int main(int argc, char **argv) {
    OsPath folder;
    const char *name = argc > 0 ? strchr(os_path_name(argv[0]), '_') : NULL;
    if (name == NULL || !os_path_join(&folder, "tests/fuzz/corpus", name + 1, NULL)) {
        return 1;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_kept_input_is_survived, folder.text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
