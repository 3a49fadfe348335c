#include "profile_rig.h"

#include <string.h>

#include "replay/recorded.h"
#include "support/testing.h"

Profile *profile_in(const Scratch *scratch) {
    Profile *profile = profile_open(scratch->root.text, NULL);
    assert_non_null(profile);
    return profile;
}

void assert_warnings(Profile *profile, int32_t count, const char *text) {
    int32_t taken = 0;
    Error warning;
    while (profile_take_warning(profile, &warning)) {
        if (++taken > count || strstr(warning.message, text) == NULL) {
            fail_msg("unexpected warning: %s", warning.message);
        }
    }
    assert_int_equal(taken, count);
}

void play_and_record(Match *match, Recorder *recorder, Rng *rng, Ticks ticks) {
    for (Ticks tick = 0; tick < ticks; tick++) {
        recorded_play(match, rng, 1);
        recorder_update(recorder);
    }
}

void assert_file_is_log(const char *path, const MatchLog *log) {
    OsBytes file;
    assert_int_equal(os_file_read(path, MAX_LOG_BYTES, &file, NULL), OS_OK);
    assert_int_equal(file.size, log->size);
    assert_memory_equal(file.bytes, log->bytes, log->size);
    os_bytes_free(&file);
}

Match *continued_match(Profile *profile) {
    char path[PROFILE_PATH_SIZE];
    if (!profile_find_continue(profile, path)) {
        return NULL;
    }
    OsBytes file;
    assert_int_equal(os_file_read(path, MAX_LOG_BYTES, &file, NULL), OS_OK);
    Match *match = match_open(file.bytes, file.size, NULL);
    assert_non_null(match);
    os_bytes_free(&file);
    return match;
}
