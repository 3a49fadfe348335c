#include "native.h"

// In our own words, so that they are the same on every system and in every locale.
static const char *const causes[] = {
    [FAULT_MISSING] = "no such file or folder",
    [FAULT_EXISTS] = "the name is already taken",
    [FAULT_BUSY] = "another program is using it",
    [FAULT_DENIED] = "permission denied",
    [FAULT_READ_ONLY] = "the disk is read-only",
    [FAULT_FULL] = "the disk is full",
    [FAULT_FILE_LIMIT] = "the system allows no larger file",
    [FAULT_IS_FOLDER] = "it is a folder",
    [FAULT_NOT_FOLDER] = "a file is where a folder should be",
    [FAULT_NOT_ORDINARY] = "it is not an ordinary file",
    [FAULT_NOT_EMPTY] = "the folder is not empty",
    [FAULT_BAD_NAME] = "the name is too long or not allowed here",
    [FAULT_TOO_MANY_OPEN] = "too many files are open",
    [FAULT_DEVICE] = "the disk reported an error",
    [FAULT_MEMORY] = "out of memory",
    [FAULT_NO_LOCKS] = "this disk has no locks",
};

OsStatus fault_report(Fault fault, const char *verb, const char *path, Error *error) {
    if (fault_is_none(fault)) {
        return OS_OK;
    }
    const ShownPath shown = path_shown(path);
    if (fault.kind == FAULT_OTHER) {
        error_set(error, "cannot %s %s: system error %ld", verb, shown.text, fault.code);
    } else {
        error_set(error, "cannot %s %s: %s", verb, shown.text, causes[fault.kind]);
    }
    if (fault.kind == FAULT_MISSING) {
        return OS_MISSING;
    }
    if (fault.kind == FAULT_EXISTS) {
        return OS_EXISTS;
    }
    return fault.kind == FAULT_BUSY ? OS_BUSY : OS_FAILED;
}
