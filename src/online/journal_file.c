#include "journal_file.h"

#include "os/clock.h"

enum {
    PLACES = 4
};

#define NO_JOURNAL INT64_MIN

static bool place_path(const Profile *profile, int32_t place, OsPath *path) {
    return os_path_format(path, NULL, "%s-%d", profile_journal_path(profile), (int)place + 1);
}

static OsPath lock_path(const OsPath *journal) {
    OsPath path = {0};
    os_path_format(&path, NULL, "%s.lock", journal->text);
    return path;
}

static int64_t written_at(const OsPath *path) {
    OsFileInfo info;
    return os_file_info(path->text, &info, NULL) == OS_OK ? info.modified : NO_JOURNAL;
}

// Among the places that no game holds. An empty place is the oldest of all.
static bool choose_place(const Profile *profile, bool newest, OsPath *chosen, int64_t *written) {
    bool found = false;
    for (int32_t place = 0; place < PLACES; place++) {
        OsPath path;
        if (!place_path(profile, place, &path) || os_lock_is_held(lock_path(&path).text)) {
            continue;
        }
        const int64_t time = written_at(&path);
        if (!found || (newest ? time > *written : time < *written)) {
            found = true;
            *chosen = path;
            *written = time;
        }
    }
    return found;
}

bool journal_file_find(const Profile *profile, OsPath *path, int64_t *age) {
    int64_t written = NO_JOURNAL;
    if (!choose_place(profile, true, path, &written) || written == NO_JOURNAL) {
        return false;
    }
    *age = os_wall_seconds() - written;
    return true;
}

bool journal_file_is_in_use(const Profile *profile) {
    bool in_use = false;
    for (int32_t place = 0; place < PLACES; place++) {
        OsPath path;
        in_use |= place_path(profile, place, &path) && os_file_exists(path.text) &&
                  os_lock_is_held(lock_path(&path).text);
    }
    return in_use;
}

bool journal_file_claim(JournalFile *journal, const OsPath *path, Error *error) {
    journal->path = *path;
    return os_lock_take(lock_path(path).text, 20, &journal->lock, error) == OS_OK;
}

// Another game may take the chosen place first, and then the next choice is a different one.
static bool claim_any(JournalFile *journal, const Profile *profile, Error *error) {
    OsPath path;
    int64_t written = NO_JOURNAL;
    for (int32_t attempt = 0; attempt < PLACES && journal->lock == NULL; attempt++) {
        if (!choose_place(profile, false, &path, &written)) {
            return error_set(error,
                             "%d other games have this profile's journals, so a crash "
                             "would end this match",
                             PLACES);
        }
        journal_file_claim(journal, &path, error);
    }
    return journal->lock != NULL;
}

bool journal_file_write(JournalFile *journal, const Profile *profile, JournalWrite write,
                        const uint8_t *bytes, size_t size, Error *error) {
    if (write == JOURNAL_APPEND) {
        return os_file_append(journal->file, bytes, size, error);
    }
    if (write == JOURNAL_REMOVE && journal->file != NULL) {
        // Spoilt first, in case the folder no longer lets it be removed.
        os_file_truncate(journal->file, 0, NULL);
    }
    os_file_close(journal->file);
    journal->file = NULL;
    if (write == JOURNAL_REMOVE) {
        return journal->lock == NULL || os_file_remove(journal->path.text, error) != OS_FAILED;
    }
    return claim_any(journal, profile, error) &&
           os_file_replace_private(journal->path.text, bytes, size, error) &&
           os_file_open(journal->path.text, OS_OPEN_APPEND, &journal->file, error) == OS_OK;
}

void journal_file_close(JournalFile *journal) {
    os_file_close(journal->file);
    os_lock_release(journal->lock);
    *journal = (JournalFile){0};
}
