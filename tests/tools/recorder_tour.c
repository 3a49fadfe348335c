// Records a match whose header changes, so that its file has to be swapped, which Windows refuses
// for a file that is open. It needs no cmocka, so that `make check-dist` can run it under wine:
//   recorder_tour FOLDER    uses it as the profile
#include <stdio.h>
#include <string.h>

#include "content/content.h"
#include "match/match.h"
#include "os/lock.h"
#include "os/program.h"
#include "profile/recorder.h"

static Match *create_match(const Rules *rules, Error *error) {
    LogHeader header = {
        .seed = 1,
        .date = 1790000000,
        .players = {log_player(PLAYER_PERSON, "Ada", NULL), log_player(PLAYER_PERSON, "Bo", NULL)},
    };
    const DealRequest deal = {.seed = 1, .cheats = true};
    return deck_deal(rules, &deal, &header.setup, error) ? match_create(rules, &header, error)
                                                         : NULL;
}

// Three seconds, after which the file must hold the whole log and be locked.
static bool play(Match *match, Recorder *recorder, Error *error) {
    for (Ticks tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        match_step(match);
        recorder_update(recorder);
    }
    const char *path = recorder_path(recorder);
    const MatchLog *log = match_log(match);
    OsBytes file;
    if (path == NULL || os_file_read(path, MAX_LOG_BYTES, &file, NULL) != OS_OK) {
        return error_set(error, "there is no replay");
    }
    const bool whole = file.size == log->size && memcmp(file.bytes, log->bytes, log->size) == 0;
    os_bytes_free(&file);
    return (whole || error_set(error, "the replay stops before the match does")) &&
           (os_lock_is_held(path) || error_set(error, "the replay is not locked"));
}

static bool record(Profile *profile, Match *match, Error *error) {
    Recorder *recorder = recorder_start(profile, match_header(match), match_log(match));
    const bool recorded = play(match, recorder, error) &&
                          match_seat_bot(match, 1, BOT_EASY, error) && play(match, recorder, error);
    recorder_finish(recorder, match_state(match));
    Message warning;
    return profile_take_warning(profile, &warning) ? error_set(error, "%s", warning.text)
                                                   : recorded;
}

int main(int argc, char **argv) {
    os_program_start(&argc, &argv);
    if (argc != 2) {
        fputs("usage: recorder_tour FOLDER\n", stderr);
        return 2;
    }
    Error error;
    Faults faults = {0};
    Content *content = content_load((DataSource){0}, &faults);
    Match *match = faults_pass(&faults, &error) ? create_match(&content->rules, &error) : NULL;
    Profile *profile = match != NULL ? profile_open(argv[1], &error) : NULL;
    const bool passed = profile != NULL && record(profile, match, &error);
    puts(passed ? "The replay followed the match" : error.message);
    profile_close(profile);
    match_destroy(match);
    content_free(content);
    return passed ? 0 : 1;
}
