// A run's battles on disk. The log is written, and then its name is saved in the run, before the
// first tick; the name goes in the same write that counts the result. So wherever the game stops,
// the battle either has not begun, or goes on from its log, or has been counted.
#include <string.h>

#include "base/utf8.h"
#include "internal.h"
#include "os/clock.h"
#include "os/lock.h"
#include "profile/claim.h"
#include "profile/recorder.h"

static Match *reopen(const Logbook *logbook, const Run *run, OsPath *path, Error *error) {
    OsBytes file = {0};
    Error cause;
    Match *match = NULL;
    if (os_path_join(path, profile_replays_folder(logbook->profile), run->replay, &cause) &&
        os_file_read(path->text, MAX_LOG_BYTES, &file, &cause) == OS_OK) {
        match = match_open(file.bytes, file.size, &cause);
    }
    os_bytes_free(&file);
    if (match == NULL && !os_file_exists(path->text)) {
        error_set(&cause, "it is not in the replays folder");
    }
    if (match != NULL && !fight_is_of(run, match)) {
        match_destroy(match);
        match = NULL;
        error_set(&cause, "it holds another match");
    }
    if (match == NULL) {
        error_set(error,
                  "The battle under way cannot go on without its replay, %s: %s. You can put the "
                  "file back and try again.",
                  run->replay, cause.message);
    }
    return match;
}

static Match *resume(const Logbook *logbook, const Run *run, OsPath *path, Error *error) {
    profile_retry(logbook->profile);
    Match *match = reopen(logbook, run, path, error);
    // Whoever holds it has more of the battle than the file does.
    if (match != NULL && os_lock_is_held(path->text)) {
        Error cause = {"Its replay is in use"};
        profile_is_saved(logbook->profile, &cause);
        error_set(error, "The battle cannot go on yet. %s.", cause.message);
        match_destroy(match);
        return NULL;
    }
    return match;
}

static bool note_beginning(Logbook *logbook, Run *run, const Match *match, OsPath *path,
                           Error *error) {
    Profile *profile = logbook->profile;
    if (!profile_store_log(profile, match_header(match), match_log(match), path, error)) {
        return false;
    }
    utf8_copy_clean(run->replay, sizeof run->replay, os_path_name(path->text));
    if (profile_save_claim(profile)) {
        return true;
    }
    memset(run->replay, 0, sizeof run->replay);
    os_file_remove(path->text, NULL);
    return error_set(error, "the run is not saved");
}

static Match *begin(Logbook *logbook, Run *run, const char *player, OsPath *path, Error *error) {
    Error cause;
    Match *match = fight_create(logbook->book, run, log_player(PLAYER_PERSON, player, NULL),
                                os_wall_seconds(), &cause);
    if (match == NULL || !note_beginning(logbook, run, match, path, &cause)) {
        match_destroy(match);
        error_set(error, "The battle cannot begin: %s. The run waits here.", cause.message);
        return NULL;
    }
    return match;
}

Match *logbook_fight(Logbook *logbook, RunSlot slot, const char *player, OsPath *replay,
                     Error *error) {
    Run *run = &logbook->saved->runs[slot];
    if (!logbook_can_play(logbook, slot, error)) {
        return NULL;
    }
    if (run->phase != RUN_AT_BATTLE) {
        error_set(error, "The run is not at a battle.");
        return NULL;
    }
    return run->replay[0] != '\0' ? resume(logbook, run, replay, error)
                                  : begin(logbook, run, player, replay, error);
}

bool logbook_end_fight(Logbook *logbook, RunSlot slot, const Match *match) {
    Run *run = &logbook->saved->runs[slot];
    if (run->replay[0] == '\0' || !fight_is_of(run, match) ||
        !logbook_can_play(logbook, slot, NULL)) {
        return false;
    }
    const BattleEnd end = fight_end(logbook->book, run, match);
    return logbook_commit(logbook, slot, run_end_battle(logbook->book, run, &end));
}

void logbook_settle(Logbook *logbook, RunSlot slot) {
    const Run *run = logbook_run(logbook, slot);
    OsPath path;
    Match *match = run->replay[0] == '\0' ? NULL : reopen(logbook, run, &path, NULL);
    if (match != NULL) {
        logbook_end_fight(logbook, slot, match);
    }
    match_destroy(match);
}

bool logbook_concede(Logbook *logbook, RunSlot slot) {
    Run *run = &logbook->saved->runs[slot];
    BattleEnd end = {.outcome = OUTCOME_YIELDED};
    memcpy(end.towers, run->towers, sizeof end.towers);
    return logbook_commit(logbook, slot,
                          logbook_can_play(logbook, slot, NULL) &&
                              run_end_battle(logbook->book, run, &end));
}
