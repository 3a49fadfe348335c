#define _XOPEN_SOURCE 700

#include "profile_rig.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#include "profile/record.h"
#include "replay/recorded.h"
#include "support/shipped.h"
#include "support/testing.h"

Profile *profile_in(const Scratch *scratch) {
    Profile *profile = profile_open(scratch->root.text, NULL);
    assert_non_null(profile);
    return profile;
}

void assert_warnings(Profile *profile, int32_t count, const char *text) {
    int32_t taken = 0;
    Message warning;
    while (profile_take_warning(profile, &warning)) {
        if (++taken > count || strstr(warning.text, text) == NULL) {
            fail_msg("unexpected warning: %s", warning.text);
        }
    }
    assert_int_equal(taken, count);
}

void assert_file_holds(const Scratch *scratch, const char *name, const char *text) {
    OsBytes file = scratch_read(scratch, name);
    assert_string_equal((const char *)file.bytes, text);
    os_bytes_free(&file);
}

void set_deck(Profile *profile, int32_t slot, const char *name) {
    SavedDeck *deck = &profile_decks(profile)->slots[slot];
    *deck = (SavedDeck){.card_count = 2, .cards = {"first", "second"}};
    snprintf(deck->name, sizeof deck->name, "%s", name);
}

Match *won_match(const char *opponent) {
    LogHeader header = recorded_header(shipped_rules(), "royale", 1);
    header.players[1] = log_player(PLAYER_PEER, opponent, NULL);
    Match *match = match_create(shipped_rules(), &header, NULL);
    recorded_surrender(match, 1);
    return match;
}

void count_match(Profile *profile, const Match *match, int32_t seat) {
    profile_count_match(profile, match_rules(match), match_header(match), match_state(match), seat);
}

void limit_files(size_t bytes) {
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = bytes != SIZE_MAX ? bytes : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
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
