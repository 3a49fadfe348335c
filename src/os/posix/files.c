#include "posix.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "../native.h"
#include "base/fixed.h"

static Fault fault_from_errno(void) {
    static const struct {
        int code;
        FaultKind kind;
    } kinds[] = {
        {ENOENT, FAULT_MISSING},      {EEXIST, FAULT_EXISTS},         {EWOULDBLOCK, FAULT_BUSY},
        {EACCES, FAULT_DENIED},       {EPERM, FAULT_DENIED},          {EROFS, FAULT_READ_ONLY},
        {ENOSPC, FAULT_FULL},         {EDQUOT, FAULT_FULL},           {EFBIG, FAULT_FILE_LIMIT},
        {EISDIR, FAULT_IS_FOLDER},    {ENOTDIR, FAULT_NOT_FOLDER},    {ENXIO, FAULT_NOT_ORDINARY},
        {ENOTEMPTY, FAULT_NOT_EMPTY}, {ENAMETOOLONG, FAULT_BAD_NAME}, {EILSEQ, FAULT_BAD_NAME},
        {ELOOP, FAULT_BAD_NAME},      {EMFILE, FAULT_TOO_MANY_OPEN},  {ENFILE, FAULT_TOO_MANY_OPEN},
        {EIO, FAULT_DEVICE},          {ENOMEM, FAULT_MEMORY},
    };
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i].code == errno) {
            return fault_of(kinds[i].kind);
        }
    }
    return (Fault){.kind = FAULT_OTHER, .code = errno};
}

static Fault fault_if_negative(ssize_t result) {
    return result < 0 ? fault_from_errno() : fault_of(FAULT_NONE);
}

static Fault fault_unless_ordinary(const struct stat *status) {
    if (S_ISREG(status->st_mode)) {
        return fault_of(FAULT_NONE);
    }
    return fault_of(S_ISDIR(status->st_mode) ? FAULT_IS_FOLDER : FAULT_NOT_ORDINARY);
}

Fault native_open(const char *path, NativeMode mode, NativeFile *file) {
    static const int flags[] = {
        [NATIVE_READ] = O_RDONLY,
        [NATIVE_READ_WRITE] = O_RDWR | O_CREAT,
        [NATIVE_NEW] = O_WRONLY | O_APPEND | O_CREAT | O_EXCL,
        [NATIVE_NEW_PRIVATE] = O_WRONLY | O_APPEND | O_CREAT | O_EXCL,
        [NATIVE_APPEND] = O_WRONLY | O_APPEND | O_CREAT,
    };
    const mode_t permissions = mode == NATIVE_NEW_PRIVATE ? 0600 : 0666;
    // Without O_NONBLOCK, opening a named pipe waits for its other end.
    const int descriptor = open(path, flags[mode] | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, permissions);
    if (descriptor < 0) {
        return fault_from_errno();
    }
    struct stat status;
    const Fault fault =
        fstat(descriptor, &status) == 0 ? fault_unless_ordinary(&status) : fault_from_errno();
    if (fault_is_none(fault)) {
        *file = descriptor;
    } else {
        close(descriptor);
    }
    return fault;
}

void native_close(NativeFile file) {
    close((int)file);
}

Fault native_size(NativeFile file, uint64_t *size) {
    struct stat status = {0};
    const Fault fault = fault_if_negative(fstat((int)file, &status));
    *size = (uint64_t)status.st_size;
    return fault;
}

Fault native_read(NativeFile file, uint64_t offset, void *bytes, size_t capacity, size_t *moved) {
    ssize_t result = 0;
    do {
        result = pread((int)file, bytes, capacity, (off_t)offset);
    } while (result < 0 && errno == EINTR);
    *moved = result < 0 ? 0 : (size_t)result;
    return fault_if_negative(result);
}

Fault native_append(NativeFile file, const void *bytes, size_t size, size_t *moved) {
    ssize_t result = 0;
    do {
        result = write((int)file, bytes, size);
    } while (result < 0 && errno == EINTR);
    *moved = result < 0 ? 0 : (size_t)result;
    return fault_if_negative(result);
}

Fault native_sync(NativeFile file) {
#ifdef F_FULLFSYNC
    // On macOS fsync leaves the bytes in the drive's cache.
    if (fcntl((int)file, F_FULLFSYNC) == 0) {
        return fault_of(FAULT_NONE);
    }
#endif
    // Some shared and virtual file systems have nothing to sync, and say so with EINVAL.
    return fsync((int)file) == 0 || errno == EINVAL ? fault_of(FAULT_NONE) : fault_from_errno();
}

Fault native_truncate(NativeFile file, uint64_t size) {
    return fault_if_negative(ftruncate((int)file, (off_t)size));
}

// flock and not fcntl, whose locks are lost when the process closes any other copy of the file.
Fault native_lock(NativeFile file, bool exclusive) {
    if (flock((int)file, (exclusive ? LOCK_EX : LOCK_SH) | LOCK_NB) == 0) {
        return fault_of(FAULT_NONE);
    }
    const bool unsupported = errno == ENOLCK || errno == ENOSYS || errno == EOPNOTSUPP;
    return unsupported ? fault_of(FAULT_NO_LOCKS) : fault_from_errno();
}

void native_unlock(NativeFile file) {
    flock((int)file, LOCK_UN);
}

static OsFileInfo info_from(const struct stat *status) {
    return (OsFileInfo){.is_folder = S_ISDIR(status->st_mode),
                        .size = (uint64_t)status->st_size,
                        .modified = status->st_mtime};
}

Fault native_info(const char *path, OsFileInfo *info) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return fault_from_errno();
    }
    *info = info_from(&status);
    return fault_of(FAULT_NONE);
}

Fault native_replace_target(const char *path, OsPath *target) {
    struct stat status;
    const Fault fault =
        stat(path, &status) == 0 ? fault_unless_ordinary(&status) : fault_of(FAULT_NONE);
    char *real = realpath(path, NULL);
    const bool fits = os_path_format(target, NULL, "%s", real != NULL ? real : path);
    free(real);
    return fits ? fault : fault_of(FAULT_BAD_NAME);
}

Fault native_swap_in(const char *from, const char *to, bool keep_permissions, bool synced) {
    struct stat old;
    if (keep_permissions && stat(to, &old) == 0) {
        chmod(from, old.st_mode & 0777U);
    }
    if (rename(from, to) != 0) {
        return fault_from_errno();
    }
    // The new name lasts once its folder is synced. The swap stands even if that fails.
    const int folder = synced ? open(os_path_parent(to).text, O_RDONLY | O_CLOEXEC) : -1;
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return fault_of(FAULT_NONE);
}

Fault native_rename(const char *from, const char *to) {
#if defined(RENAME_NOREPLACE) && defined(__linux__)
    const int result = renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE);
    if (result == 0 || (errno != EINVAL && errno != ENOSYS)) {
        return fault_if_negative(result);
    }
#elif defined(RENAME_EXCL)
    const int result = renamex_np(from, to, RENAME_EXCL);
    if (result == 0 || errno != ENOTSUP) {
        return fault_if_negative(result);
    }
#endif
    // This file system cannot look and rename in one step.
    struct stat status;
    return lstat(to, &status) == 0 ? fault_of(FAULT_EXISTS) : fault_if_negative(rename(from, to));
}

Fault native_remove(const char *path) {
    return fault_if_negative(unlink(path));
}

Fault native_make_folder(const char *path) {
    return fault_if_negative(mkdir(path, 0777));
}

bool native_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

Fault native_list(const char *path, NativeVisit *visit, void *context) {
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return fault_from_errno();
    }
    Fault fault = fault_of(FAULT_NONE);
    for (bool more = true; more;) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        struct stat status;
        if (entry == NULL) {
            fault = errno == 0 ? fault : fault_from_errno();
            more = false;
        } else if (fstatat(dirfd(folder), entry->d_name, &status, 0) == 0) {
            // A file that has just gone, or a broken link, is left out.
            const OsFileInfo info = info_from(&status);
            more = visit(context, entry->d_name, &info);
        }
    }
    closedir(folder);
    return fault;
}
