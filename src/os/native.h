// The few file operations that posix/ and windows/ each provide. Limits, wording and the order of
// a safe replace are built on them once, for both.
#ifndef OS_NATIVE_H
#define OS_NATIVE_H

#include "os/folder.h"

typedef enum {
    FAULT_NONE,
    FAULT_MISSING,
    FAULT_EXISTS,
    FAULT_BUSY,
    FAULT_DENIED,
    FAULT_READ_ONLY,
    FAULT_FULL,
    FAULT_FILE_LIMIT,
    FAULT_IS_FOLDER,
    FAULT_NOT_FOLDER,
    FAULT_NOT_ORDINARY,
    FAULT_NOT_EMPTY,
    FAULT_BAD_NAME,
    FAULT_TOO_MANY_OPEN,
    FAULT_DEVICE,
    FAULT_MEMORY,
    FAULT_NO_LOCKS,
    FAULT_OTHER,
} FaultKind;

typedef struct {
    FaultKind kind;
    long code; // the system's own number, shown for FAULT_OTHER
} Fault;

static inline Fault fault_of(FaultKind kind) {
    return (Fault){.kind = kind};
}

static inline bool fault_is_none(Fault fault) {
    return fault.kind == FAULT_NONE;
}

typedef struct {
    char text[384];
} ShownPath;

// The end of a long path, so that a message always has room for its cause.
ShownPath path_shown(const char *path);

// Fills `error` with "cannot VERB PATH: cause" unless there was no fault.
OsStatus fault_report(Fault fault, const char *verb, const char *path, Error *error);

typedef intptr_t NativeFile;

typedef enum {
    NATIVE_READ,
    NATIVE_READ_WRITE, // creates it if missing
    NATIVE_NEW,
    NATIVE_NEW_PRIVATE,
    NATIVE_APPEND,
} NativeMode;

// Opens ordinary files only.
Fault native_open(const char *path, NativeMode mode, NativeFile *file);
void native_close(NativeFile file);
Fault native_size(NativeFile file, uint64_t *size);

// These two may move fewer bytes than asked. Reading none means the end.
Fault native_read(NativeFile file, uint64_t offset, void *bytes, size_t capacity, size_t *moved);
Fault native_append(NativeFile file, const void *bytes, size_t size, size_t *moved);

Fault native_sync(NativeFile file);
Fault native_truncate(NativeFile file, uint64_t size);

// Does not wait.
Fault native_lock(NativeFile file, bool exclusive);
void native_unlock(NativeFile file);

Fault native_info(const char *path, OsFileInfo *info);

// Which file a replace of `path` should swap: the one behind any links, if it is ordinary.
Fault native_replace_target(const char *path, OsPath *target);

// Atomically, and if `synced` so that it outlives a power cut. `keep_permissions` means those of
// the old `to`.
Fault native_swap_in(const char *from, const char *to, bool keep_permissions, bool synced);

Fault native_rename(const char *from, const char *to);
Fault native_remove(const char *path);
Fault native_make_folder(const char *path);
bool native_is_link(const char *path);

// Stops early when `visit` returns false. "." and ".." may be among the names.
typedef bool NativeVisit(void *context, const char *name, const OsFileInfo *info);
Fault native_list(const char *path, NativeVisit *visit, void *context);

#endif
