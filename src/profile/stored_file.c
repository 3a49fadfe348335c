// A stored value on disk.
#include <stdlib.h>

#include "internal.h"
#include "os/folder.h"
#include "os/lock.h"

enum {
    LOCK_WAIT_MS = 3000,
    MAX_SET_ASIDE = 1000,
};

typedef enum {
    DISK_READY,    // sound, or not there
    DISK_SALVAGED, // set aside, and the value has what could be read
    DISK_KEEP_OFF, // there, and not ours to replace
} DiskState;

static bool set_aside(const char *path, OsPath *aside) {
    OsStatus status = OS_EXISTS;
    for (int number = 1; status == OS_EXISTS && number <= MAX_SET_ASIDE; number++) {
        if (!os_path_format(aside, NULL, "%s.damaged-%d", path, number)) {
            return false;
        }
        status = os_file_rename(path, aside->text, NULL);
    }
    return status == OS_OK;
}

static DiskState read_disk(Profile *profile, const StoredKind *kind, const char *path, void *value,
                           Error *cause) {
    static const uint8_t nothing[] = "[file]";
    const char *name = os_path_name(path);
    OsBytes file;
    const OsStatus read = os_file_read(path, INI_MAX_BYTES, &file, cause);
    StoredStatus status = STORED_DAMAGED;
    if (read == OS_OK) {
        status = stored_parse(kind, name, file.bytes, file.size, value, cause);
        os_bytes_free(&file);
    } else {
        stored_parse(kind, name, nothing, sizeof nothing - 1, value, NULL);
    }
    if (status == STORED_SOUND || (read != OS_OK && !os_file_exists(path))) {
        return DISK_READY;
    }
    OsPath aside;
    if (status == STORED_DAMAGED && read != OS_FAILED && set_aside(path, &aside)) {
        profile_warn(profile, "%s. The file was set aside as %s.", cause->message,
                     os_path_name(aside.text));
        return DISK_SALVAGED;
    }
    profile_warn(profile, "%s. The file is left alone, and changes to it will not be saved.",
                 cause->message);
    return DISK_KEEP_OFF;
}

static bool write_disk(Profile *profile, const StoredKind *kind, const char *path,
                       const void *value, Error *error) {
    Text text = {0};
    stored_format(kind, value, &text);
    const bool written = text.failed ? error_set(error, "out of memory")
                                     : os_file_replace(path, text.bytes, text.size, error);
    text_free(&text);
    if (!written) {
        profile_warn_of_write(profile, error);
    }
    return written;
}

// A folder that cannot be locked at all is used without the lock, which it then most likely does
// not need, since it cannot be written either.
static bool lock_folder(const Profile *profile, OsLock **lock, Error *error) {
    os_folder_make(profile->folder.text, NULL);
    return os_lock_take(profile_path(profile, "lock").text, LOCK_WAIT_MS, lock, error) != OS_BUSY;
}

void stored_load(Profile *profile, const StoredKind *kind, const char *path, void *value) {
    OsLock *lock = NULL;
    lock_folder(profile, &lock, NULL);
    Error cause;
    if (read_disk(profile, kind, path, value, &cause) == DISK_SALVAGED) {
        write_disk(profile, kind, path, value, &cause);
    }
    os_lock_release(lock);
}

bool stored_save(Profile *profile, const StoredKind *kind, const char *path, const void *base,
                 const void *mine, Error *error) {
    void *disk = malloc(kind->size);
    OsLock *lock = NULL;
    bool saved =
        disk == NULL ? error_set(error, "out of memory") : lock_folder(profile, &lock, error);
    if (!saved) {
        profile_warn_of_write(profile, error);
    } else {
        const DiskState state = read_disk(profile, kind, path, disk, error);
        // Where the file has been lost since it was loaded, this program has the better copy.
        const bool lost = state == DISK_SALVAGED || !os_file_exists(path);
        kind->merge(base, mine, disk);
        saved =
            state != DISK_KEEP_OFF && write_disk(profile, kind, path, lost ? mine : disk, error);
    }
    os_lock_release(lock);
    free(disk);
    return saved;
}
