#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "internal.h"
#include "os/folder.h"

enum {
    LONGEST_OWN_PATH = 96 // within the folder: a replay's note, set aside
};

static bool choose_folder(const char *given, OsPath *folder, Error *error) {
    if (given != NULL && given[0] == '\0') {
        return error_set(error, "the profile folder has no name");
    }
    if (given == NULL ? !os_folder_of_profile(folder, error)
                      : !os_path_format(folder, error, "%s", given)) {
        return false;
    }
    return strlen(folder->text) < OS_PATH_CAPACITY - LONGEST_OWN_PATH ||
           error_set(error, "the profile folder's path is longer than %d bytes",
                     OS_PATH_CAPACITY - LONGEST_OWN_PATH - 1);
}

Profile *profile_open(const char *folder, Error *error) {
    OsPath path;
    if (!choose_folder(folder, &path, error)) {
        return NULL;
    }
    Profile *profile = calloc(1, sizeof *profile);
    if (profile == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    profile->folder = path;
    profile->replays = profile_path(profile, "replays");
    profile->journal = profile_path(profile, "journal");
    profile_load_files(profile);
    return profile;
}

bool profile_retry(Profile *profile) {
    profile->retrying = true;
    profile_retry_files(profile);
    recorders_retry(profile);
    profile->retrying = false;
    return profile_is_saved(profile, NULL);
}

void profile_close(Profile *profile) {
    if (profile != NULL) {
        profile_retry(profile);
        recorders_free(profile);
        claim_drop(&profile->claim);
        free(profile);
    }
}

const char *profile_folder(const Profile *profile) {
    return profile->folder.text;
}

const char *profile_replays_folder(const Profile *profile) {
    return profile->replays.text;
}

const char *profile_journal_path(const Profile *profile) {
    return profile->journal.text;
}

Settings *profile_settings(Profile *profile) {
    return &profile->values.settings;
}

SavedDecks *profile_decks(Profile *profile) {
    return &profile->values.decks;
}

KnownServers *profile_servers(Profile *profile) {
    return &profile->values.servers;
}

ModChoice *profile_mod_choice(Profile *profile) {
    return &profile->values.mods;
}

const Record *profile_record(const Profile *profile) {
    return &profile->values.record;
}

const PastTournaments *profile_tournaments(const Profile *profile) {
    return &profile->values.tournaments;
}

Milestone milestone_of(const char *kind, const char *id) {
    Milestone milestone;
    (void)snprintf(milestone.text, sizeof milestone.text, "%s.%s", kind, id);
    return milestone;
}

bool profile_has_reached(const Profile *profile, const char *milestone) {
    return progress_has(&profile->values.progress, milestone);
}

void profile_reach(Profile *profile, const char *milestone) {
    progress_add(&profile->values.progress, milestone);
    profile_save_file(profile, FILE_PROGRESS);
}

void profile_keep_tournament(Profile *profile, const PastTournament *tournament) {
    tournaments_add(&profile->values.tournaments, tournament);
    profile_save_file(profile, FILE_TOURNAMENTS);
}
