// A stored value on disk.
#include <stdlib.h>
#include <string.h>

#include "internal.h"
#include "os/folder.h"
#include "os/lock.h"

enum {
    LOCK_WAIT_MS = 3000,
    RETRY_WAIT_MS = 30,
    MAX_SET_ASIDE = 1000,
};

// A file as it was found.
typedef struct {
    const StoredKind *kind;
    const char *path;
    OsStatus read;
    OsBytes contents;
    StoredStatus status; // sound if it is missing
    Error fault;         // unless it is sound
} DiskFile;

// Free its contents afterwards.
static DiskFile read_disk(const StoredKind *kind, const char *path, void *value) {
    static const uint8_t nothing[] = "[file]";
    const char *name = os_path_name(path);
    DiskFile file = {.kind = kind, .path = path};
    file.read = os_file_read(path, INI_MAX_BYTES, &file.contents, &file.fault);
    if (file.read == OS_OK) {
        file.status =
            stored_parse(kind, name, file.contents.bytes, file.contents.size, value, &file.fault);
        return file;
    }
    stored_parse(kind, name, nothing, sizeof nothing - 1, value, NULL);
    file.read = os_file_exists(path) ? file.read : OS_MISSING;
    file.status = file.read == OS_MISSING ? STORED_SOUND : STORED_BLANK;
    return file;
}

static bool may_replace(const DiskFile *file) {
    return file->status != STORED_NEWER && file->read != OS_FAILED && file->read != OS_BUSY;
}

// A copy, so that the file's sound lines are under its own name until its successor is whole. One
// that is too large to read has none, and is moved.
static bool set_aside(const DiskFile *file, OsPath *aside, Error *error) {
    for (int number = 1; number <= MAX_SET_ASIDE; number++) {
        if (!os_path_format(aside, error, "%s.damaged-%d", file->path, number)) {
            return false;
        }
        if (!os_file_exists(aside->text)) {
            return file->read == OS_TOO_LARGE
                       ? os_file_rename(file->path, aside->text, error) == OS_OK
                       : os_file_replace(aside->text, file->contents.bytes, file->contents.size,
                                         error);
        }
    }
    return error_set(error, "%s has %d damaged copies; delete some", os_path_name(file->path),
                     MAX_SET_ASIDE);
}

static bool replace(Profile *profile, const DiskFile *file, const Text *text, Error *error) {
    if (file->status == STORED_SOUND) {
        return os_file_replace(file->path, text->bytes, text->size, error);
    }
    OsPath aside;
    if (!set_aside(file, &aside, error)) {
        return false;
    }
    const bool replaced = os_file_replace(file->path, text->bytes, text->size, error);
    if (replaced || file->read == OS_TOO_LARGE) {
        profile_warn(profile, "%s. The file was set aside as %s%s.", file->fault.message,
                     os_path_name(aside.text),
                     file->status == STORED_DAMAGED ? ", and the rest of it is kept" : "");
    } else {
        os_file_remove(aside.text, NULL);
    }
    return replaced;
}

// `ending` is comments.
static bool write_disk(Profile *profile, const DiskFile *file, const void *value,
                       const char *ending, Error *error) {
    if (!may_replace(file)) {
        return error_set(error, "%s", file->fault.message);
    }
    Text text = {0};
    stored_format(file->kind, value, &text);
    stored_carry_comments(file->kind, file->contents.bytes, file->contents.size, &text);
    text_add(&text, ending);
    bool written = false;
    if (text.failed) {
        error_set(error, "out of memory");
    } else if (text.size > INI_MAX_BYTES) {
        error_set(error, "with its comments, %s would be larger than %d bytes",
                  os_path_name(file->path), INI_MAX_BYTES);
    } else {
        written = replace(profile, file, &text, error);
    }
    text_free(&text);
    return written;
}

// A folder that cannot be locked at all is used without the lock, which it then most likely does
// not need, since it cannot be written either.
static bool lock_folder(const Profile *profile, OsLock **lock, Error *error) {
    os_folder_make(profile->folder.text, NULL);
    return os_lock_take(profile_path(profile, "lock").text,
                        profile->retrying ? RETRY_WAIT_MS : LOCK_WAIT_MS, lock, error) != OS_BUSY;
}

void stored_load(Profile *profile, const StoredKind *kind, const char *path, void *value) {
    OsLock *lock = NULL;
    lock_folder(profile, &lock, NULL);
    DiskFile file = read_disk(kind, path, value);
    Error error;
    if (!may_replace(&file)) {
        profile_warn(profile, "%s. The file is left alone, and changes to it will not be saved.",
                     file.fault.message);
    } else if (file.status != STORED_SOUND && !write_disk(profile, &file, value, "", &error)) {
        profile_warn(profile, "%s. %sIt could not be mended: %s", file.fault.message,
                     file.status == STORED_DAMAGED ? "The rest of the file was read. " : "",
                     error.message);
    }
    os_bytes_free(&file.contents);
    os_lock_release(lock);
}

bool stored_peek(const StoredKind *kind, const char *path, void *value, Error *error) {
    DiskFile file = read_disk(kind, path, value);
    os_bytes_free(&file.contents);
    return may_replace(&file) || error_set(error, "%s", file.fault.message);
}

// `before` is what the file holds, and `after` is room for another value.
static bool merge_into(Profile *profile, const DiskFile *file, const void *base, const void *mine,
                       const void *before, void *after, Error *error) {
    const StoredKind *kind = file->kind;
    // Where the file has been lost since it was loaded, this program has the better copy.
    if (file->read == OS_MISSING || file->status == STORED_BLANK) {
        return write_disk(profile, file, mine, "", error);
    }
    memcpy(after, before, kind->size);
    kind->merge(base, mine, after);
    Text displaced = {0};
    if (kind->write_displaced != NULL) {
        kind->write_displaced(base, before, after, &displaced);
    }
    const bool written = displaced.failed
                             ? error_set(error, "out of memory")
                             : write_disk(profile, file, after, text_string(&displaced), error);
    if (written && displaced.size > 0) {
        profile_warn_again(profile,
                           "Another copy of the game had saved to the same slot, and no other is "
                           "free. What it saved is kept as a comment at the end of %s.",
                           os_path_name(file->path));
    }
    text_free(&displaced);
    return written;
}

bool stored_save(Profile *profile, const StoredKind *kind, const char *path, const void *base,
                 const void *mine, Error *error) {
    void *before = malloc(kind->size);
    void *after = malloc(kind->size);
    OsLock *lock = NULL;
    bool saved = false;
    if (before == NULL || after == NULL) {
        error_set(error, "out of memory");
    } else if (lock_folder(profile, &lock, error)) {
        DiskFile file = read_disk(kind, path, before);
        saved = merge_into(profile, &file, base, mine, before, after, error);
        os_bytes_free(&file.contents);
    }
    os_lock_release(lock);
    free(before);
    free(after);
    return saved;
}
