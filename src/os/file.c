#include "os/file.h"

#include <inttypes.h>
#include <stdlib.h>

#include "native.h"
#include "os/clock.h"

struct OsFile {
    NativeFile native;
    ShownPath path;
};

OsStatus os_file_info(const char *path, OsFileInfo *info, Error *error) {
    *info = (OsFileInfo){0};
    return fault_report(native_info(path, info), "find", path, error);
}

bool os_file_exists(const char *path) {
    OsFileInfo info;
    return os_file_info(path, &info, NULL) == OS_OK;
}

static Fault read_fully(NativeFile file, uint64_t offset, uint8_t *bytes, size_t capacity,
                        size_t *size) {
    Fault fault = fault_of(FAULT_NONE);
    size_t moved = 1;
    for (*size = 0; *size < capacity && moved > 0 && fault_is_none(fault); *size += moved) {
        fault = native_read(file, offset + *size, bytes + *size, capacity - *size, &moved);
    }
    return fault;
}

static OsStatus read_whole(NativeFile file, const char *path, size_t limit, OsBytes *contents,
                           Error *error) {
    uint64_t size = 0;
    Fault fault = native_size(file, &size);
    if (!fault_is_none(fault)) {
        return fault_report(fault, "read", path, error);
    }
    if (size > limit || size >= SIZE_MAX) {
        error_set(error, "cannot read %s: it has %" PRIu64 " bytes, and the limit is %zu",
                  path_shown(path).text, size, limit);
        return OS_TOO_LARGE;
    }
    contents->bytes = malloc((size_t)size + 1);
    if (contents->bytes == NULL) {
        return fault_report(fault_of(FAULT_MEMORY), "read", path, error);
    }
    fault = read_fully(file, 0, contents->bytes, (size_t)size, &contents->size);
    contents->bytes[contents->size] = 0;
    return fault_report(fault, "read", path, error);
}

OsStatus os_file_read(const char *path, size_t limit, OsBytes *contents, Error *error) {
    *contents = (OsBytes){0};
    NativeFile file = 0;
    OsStatus status = fault_report(native_open(path, NATIVE_READ, &file), "read", path, error);
    if (status == OS_OK) {
        status = read_whole(file, path, limit, contents, error);
        native_close(file);
    }
    if (status != OS_OK) {
        os_bytes_free(contents);
    }
    return status;
}

void os_bytes_free(OsBytes *contents) {
    free(contents->bytes);
    *contents = (OsBytes){0};
}

OsStatus os_file_read_part(const char *path, uint64_t offset, void *bytes, size_t capacity,
                           size_t *size, Error *error) {
    *size = 0;
    NativeFile file = 0;
    Fault fault = native_open(path, NATIVE_READ, &file);
    if (fault_is_none(fault)) {
        fault = read_fully(file, offset, bytes, capacity, size);
        native_close(file);
    }
    return fault_report(fault, "read", path, error);
}

static Fault append_fully(NativeFile file, const uint8_t *bytes, size_t size) {
    Fault fault = fault_of(FAULT_NONE);
    size_t moved = 0;
    for (size_t done = 0; done < size && fault_is_none(fault); done += moved) {
        fault = native_append(file, bytes + done, size - done, &moved);
    }
    return fault;
}

static Fault create_beside(const char *path, NativeMode mode, OsPath *temporary, NativeFile *file) {
    // It need not be unguessable: a name that is taken is never opened.
    const uint32_t mark = (uint32_t)os_clock_us();
    Fault fault = fault_of(FAULT_EXISTS);
    for (uint32_t attempt = 0; attempt < 16 && fault.kind == FAULT_EXISTS; attempt++) {
        const bool fits =
            os_path_format(temporary, NULL, "%s.%08" PRIx32 ".tmp", path, mark + attempt);
        fault = fits ? native_open(temporary->text, mode, file) : fault_of(FAULT_BAD_NAME);
    }
    return fault;
}

static Fault write_and_swap(const char *target, NativeMode mode, bool synced, const void *bytes,
                            size_t size) {
    OsPath temporary;
    NativeFile file = 0;
    Fault fault = create_beside(target, mode, &temporary, &file);
    if (!fault_is_none(fault)) {
        return fault;
    }
    fault = append_fully(file, bytes, size);
    if (fault_is_none(fault) && synced) {
        fault = native_sync(file);
    }
    native_close(file);
    if (fault_is_none(fault)) {
        fault = native_swap_in(temporary.text, target, mode != NATIVE_NEW_PRIVATE, synced);
    }
    if (!fault_is_none(fault)) {
        native_remove(temporary.text);
    }
    return fault;
}

static bool replace(const char *path, NativeMode mode, bool synced, const void *bytes, size_t size,
                    Error *error) {
    OsPath target;
    Fault fault = native_replace_target(path, &target);
    if (fault_is_none(fault)) {
        fault = write_and_swap(target.text, mode, synced, bytes, size);
    }
    return fault_report(fault, "write", path, error) == OS_OK;
}

bool os_file_replace(const char *path, const void *bytes, size_t size, Error *error) {
    return replace(path, NATIVE_NEW, true, bytes, size, error);
}

bool os_file_replace_private(const char *path, const void *bytes, size_t size, Error *error) {
    return replace(path, NATIVE_NEW_PRIVATE, true, bytes, size, error);
}

bool os_file_replace_unsynced(const char *path, const void *bytes, size_t size, Error *error) {
    return replace(path, NATIVE_NEW_PRIVATE, false, bytes, size, error);
}

OsStatus os_file_open(const char *path, OsOpenMode mode, OsFile **file, Error *error) {
    *file = NULL;
    OsFile *opened = malloc(sizeof *opened);
    if (opened == NULL) {
        return fault_report(fault_of(FAULT_MEMORY), "write", path, error);
    }
    opened->path = path_shown(path);
    const Fault fault =
        native_open(path, mode == OS_OPEN_NEW ? NATIVE_NEW : NATIVE_APPEND, &opened->native);
    if (!fault_is_none(fault)) {
        free(opened);
        return fault_report(fault, "write", path, error);
    }
    if (mode == OS_OPEN_EMPTY && !os_file_truncate(opened, 0, error)) {
        os_file_close(opened);
        return OS_FAILED;
    }
    *file = opened;
    return OS_OK;
}

static bool wrote(const OsFile *file, Fault fault, Error *error) {
    return fault_report(fault, "write", file->path.text, error) == OS_OK;
}

bool os_file_append(OsFile *file, const void *bytes, size_t size, Error *error) {
    return wrote(file, append_fully(file->native, bytes, size), error);
}

bool os_file_sync(OsFile *file, Error *error) {
    return wrote(file, native_sync(file->native), error);
}

bool os_file_truncate(OsFile *file, uint64_t size, Error *error) {
    return wrote(file, native_truncate(file->native, size), error);
}

void os_file_close(OsFile *file) {
    if (file != NULL) {
        native_close(file->native);
        free(file);
    }
}

OsStatus os_file_rename(const char *from, const char *to, Error *error) {
    const Fault fault = native_rename(from, to);
    return fault.kind == FAULT_EXISTS ? fault_report(fault, "rename to", to, error)
                                      : fault_report(fault, "rename", from, error);
}

OsStatus os_file_remove(const char *path, Error *error) {
    return fault_report(native_remove(path), "remove", path, error);
}
