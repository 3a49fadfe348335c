#include "wide.h"

#include "../native.h"

enum {
    MOST_AT_ONCE = 1 << 24
};

static Fault last_fault(void) {
    static const struct {
        DWORD code;
        FaultKind kind;
    } kinds[] = {
        {ERROR_FILE_NOT_FOUND, FAULT_MISSING},
        {ERROR_PATH_NOT_FOUND, FAULT_MISSING},
        {ERROR_INVALID_DRIVE, FAULT_MISSING},
        {ERROR_BAD_NETPATH, FAULT_MISSING},
        {ERROR_FILE_EXISTS, FAULT_EXISTS},
        {ERROR_ALREADY_EXISTS, FAULT_EXISTS},
        {ERROR_SHARING_VIOLATION, FAULT_BUSY},
        {ERROR_LOCK_VIOLATION, FAULT_BUSY},
        {ERROR_ACCESS_DENIED, FAULT_DENIED},
        {ERROR_WRITE_PROTECT, FAULT_READ_ONLY},
        {ERROR_DISK_FULL, FAULT_FULL},
        {ERROR_HANDLE_DISK_FULL, FAULT_FULL},
        {ERROR_FILE_TOO_LARGE, FAULT_FILE_LIMIT},
        {ERROR_DIRECTORY, FAULT_NOT_FOLDER},
        {ERROR_DIR_NOT_EMPTY, FAULT_NOT_EMPTY},
        {ERROR_INVALID_NAME, FAULT_BAD_NAME},
        {ERROR_BAD_PATHNAME, FAULT_BAD_NAME},
        {ERROR_FILENAME_EXCED_RANGE, FAULT_BAD_NAME},
        {ERROR_INSUFFICIENT_BUFFER, FAULT_BAD_NAME},
        {ERROR_NO_UNICODE_TRANSLATION, FAULT_BAD_NAME},
        {ERROR_TOO_MANY_OPEN_FILES, FAULT_TOO_MANY_OPEN},
        {ERROR_NOT_READY, FAULT_DEVICE},
        {ERROR_CRC, FAULT_DEVICE},
        {ERROR_NOT_ENOUGH_MEMORY, FAULT_MEMORY},
    };
    const DWORD code = GetLastError();
    for (size_t i = 0; i < ARRAYSIZE(kinds); i++) {
        if (kinds[i].code == code) {
            return fault_of(kinds[i].kind);
        }
    }
    return (Fault){.kind = FAULT_OTHER, .code = (long)code};
}

static Fault fault_unless(bool succeeded) {
    return succeeded ? fault_of(FAULT_NONE) : last_fault();
}

static HANDLE handle_of(NativeFile file) {
    return (HANDLE)file;
}

static OVERLAPPED position(uint64_t offset) {
    OVERLAPPED place = {0};
    place.Offset = (DWORD)offset;
    place.OffsetHigh = (DWORD)(offset >> 32U);
    return place;
}

static bool is_folder(const char *path) {
    OsFileInfo info;
    return fault_is_none(native_info(path, &info)) && info.is_folder;
}

Fault native_open(const char *path, NativeMode mode, NativeFile *file) {
    static const struct {
        DWORD access;
        DWORD creation;
    } modes[] = {
        [NATIVE_READ] = {GENERIC_READ, OPEN_EXISTING},
        [NATIVE_READ_WRITE] = {GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS},
        [NATIVE_NEW] = {GENERIC_WRITE, CREATE_NEW},
        [NATIVE_NEW_PRIVATE] = {GENERIC_WRITE, CREATE_NEW},
        [NATIVE_APPEND] = {GENERIC_WRITE, OPEN_ALWAYS},
    };
    WidePath wide;
    if (!wide_from_path(&wide, path)) {
        return last_fault();
    }
    HANDLE handle = CreateFileW(wide.text, modes[mode].access,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                                modes[mode].creation, FILE_ATTRIBUTE_NORMAL, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        const Fault fault = last_fault();
        return fault.kind == FAULT_DENIED && is_folder(path) ? fault_of(FAULT_IS_FOLDER) : fault;
    }
    if (GetFileType(handle) != FILE_TYPE_DISK) {
        CloseHandle(handle);
        return fault_of(FAULT_NOT_ORDINARY);
    }
    *file = (NativeFile)handle;
    return fault_of(FAULT_NONE);
}

void native_close(NativeFile file) {
    CloseHandle(handle_of(file));
}

Fault native_size(NativeFile file, uint64_t *size) {
    LARGE_INTEGER found = {.QuadPart = 0};
    const Fault fault = fault_unless(GetFileSizeEx(handle_of(file), &found));
    *size = (uint64_t)found.QuadPart;
    return fault;
}

static DWORD at_once(size_t size) {
    return size < MOST_AT_ONCE ? (DWORD)size : MOST_AT_ONCE;
}

Fault native_read(NativeFile file, uint64_t offset, void *bytes, size_t capacity, size_t *moved) {
    OVERLAPPED place = position(offset);
    DWORD count = 0;
    const bool read = ReadFile(handle_of(file), bytes, at_once(capacity), &count, &place);
    *moved = count;
    return fault_unless(read || GetLastError() == ERROR_HANDLE_EOF);
}

Fault native_append(NativeFile file, const void *bytes, size_t size, size_t *moved) {
    OVERLAPPED end = position(UINT64_MAX);
    DWORD count = 0;
    const bool written = WriteFile(handle_of(file), bytes, at_once(size), &count, &end);
    *moved = count;
    return fault_unless(written);
}

Fault native_sync(NativeFile file) {
    return fault_unless(FlushFileBuffers(handle_of(file)));
}

Fault native_truncate(NativeFile file, uint64_t size) {
    const LARGE_INTEGER end = {.QuadPart = (LONGLONG)size};
    return fault_unless(SetFilePointerEx(handle_of(file), end, NULL, FILE_BEGIN) &&
                        SetEndOfFile(handle_of(file)));
}

// Windows keeps others from the bytes that are locked, so the lock is on one far past any end.
static OVERLAPPED lock_position(void) {
    return position(UINT64_C(1) << 62U);
}

Fault native_lock(NativeFile file, bool exclusive) {
    OVERLAPPED place = lock_position();
    const DWORD flags = LOCKFILE_FAIL_IMMEDIATELY | (exclusive ? LOCKFILE_EXCLUSIVE_LOCK : 0U);
    const Fault fault = fault_unless(LockFileEx(handle_of(file), flags, 0, 1, 0, &place));
    const bool unsupported =
        fault.code == ERROR_NOT_SUPPORTED || fault.code == ERROR_INVALID_FUNCTION;
    return unsupported ? fault_of(FAULT_NO_LOCKS) : fault;
}

void native_unlock(NativeFile file) {
    OVERLAPPED place = lock_position();
    UnlockFileEx(handle_of(file), 0, 1, 0, &place);
}

static OsFileInfo info_from(DWORD attributes, DWORD size_high, DWORD size_low, FILETIME written) {
    const int64_t seconds_from_1601_to_1970 = INT64_C(11644473600);
    return (OsFileInfo){.is_folder = (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0,
                        .size = (uint64_t)size_high << 32U | size_low,
                        .modified = steps_in(written) / 10000000 - seconds_from_1601_to_1970};
}

Fault native_info(const char *path, OsFileInfo *info) {
    WidePath wide;
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!wide_from_path(&wide, path) ||
        !GetFileAttributesExW(wide.text, GetFileExInfoStandard, &data)) {
        return last_fault();
    }
    *info = info_from(data.dwFileAttributes, data.nFileSizeHigh, data.nFileSizeLow,
                      data.ftLastWriteTime);
    return fault_of(FAULT_NONE);
}

Fault native_replace_target(const char *path, OsPath *target) {
    if (!os_path_format(target, NULL, "%s", path)) {
        return fault_of(FAULT_BAD_NAME);
    }
    return fault_of(is_folder(path) ? FAULT_IS_FOLDER : FAULT_NONE);
}

// Virus scanners and indexers hold a new file for a moment, so a refusal is tried again.
static Fault move(const char *from, const char *to, DWORD flags) {
    WidePath wide_from;
    WidePath wide_to;
    if (!wide_from_path(&wide_from, from) || !wide_from_path(&wide_to, to)) {
        return last_fault();
    }
    for (DWORD pause_ms = 1;; pause_ms *= 2) {
        const Fault fault = fault_unless(MoveFileExW(wide_from.text, wide_to.text, flags));
        if ((fault.kind != FAULT_BUSY && fault.kind != FAULT_DENIED) || pause_ms > 128) {
            return fault;
        }
        Sleep(pause_ms);
    }
}

Fault native_swap_in(const char *from, const char *to, bool keep_permissions, bool synced) {
    (void)keep_permissions; // a file inherits its folder's
    return move(from, to, MOVEFILE_REPLACE_EXISTING | (synced ? MOVEFILE_WRITE_THROUGH : 0));
}

Fault native_rename(const char *from, const char *to) {
    return move(from, to, 0);
}

Fault native_remove(const char *path) {
    WidePath wide;
    return fault_unless(wide_from_path(&wide, path) && DeleteFileW(wide.text));
}

Fault native_make_folder(const char *path) {
    WidePath wide;
    return fault_unless(wide_from_path(&wide, path) && CreateDirectoryW(wide.text, NULL));
}

// A file that OneDrive keeps is a reparse point too, but stands for no other.
bool native_is_link(const char *path) {
    WidePath wide;
    WIN32_FIND_DATAW data;
    if (!wide_from_path(&wide, path)) {
        return false;
    }
    HANDLE search = FindFirstFileW(wide.text, &data);
    if (search == INVALID_HANDLE_VALUE) {
        return false;
    }
    FindClose(search);
    return (data.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           IsReparseTagNameSurrogate(data.dwReserved0) != 0;
}

Fault native_list(const char *path, NativeVisit *visit, void *context) {
    OsPath pattern;
    WidePath wide;
    if (!os_path_join(&pattern, path, "*", NULL) || !wide_from_path(&wide, pattern.text)) {
        return fault_of(FAULT_BAD_NAME);
    }
    WIN32_FIND_DATAW data;
    HANDLE search = FindFirstFileExW(wide.text, FindExInfoBasic, &data, FindExSearchNameMatch, NULL,
                                     FIND_FIRST_EX_LARGE_FETCH);
    if (search == INVALID_HANDLE_VALUE) {
        // An empty drive has not even a "." to find.
        return fault_unless(GetLastError() == ERROR_FILE_NOT_FOUND && is_folder(path));
    }
    bool wanted = true;
    do {
        char name[3 * MAX_PATH];
        const OsFileInfo info = info_from(data.dwFileAttributes, data.nFileSizeHigh,
                                          data.nFileSizeLow, data.ftLastWriteTime);
        wanted = !wide_to_text(name, sizeof name, data.cFileName) || visit(context, name, &info);
    } while (wanted && FindNextFileW(search, &data));
    const Fault fault = fault_unless(!wanted || GetLastError() == ERROR_NO_MORE_FILES);
    FindClose(search);
    return fault;
}
