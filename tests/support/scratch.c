#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE

#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/folder.h"
#include "os/system.h"
#include "support/child.h"
#include "support/testing.h"

static void require(bool succeeded, const Error *error) {
    if (!succeeded) {
        fail_msg("%s", error->message);
    }
}

static void run(const char *const *arguments) {
    Child child = child_run(arguments, NULL, 60);
    if (child.status != 0) {
        fail_msg("%s failed: %s", arguments[0], child.err);
    }
    child_free(&child);
}

Scratch scratch_create(void) {
    OsPath parent;
    const bool is_set = os_environment("TMPDIR", parent.text, sizeof parent.text);
    Scratch scratch;
    Error error;
    require(os_path_join(&scratch.root, is_set ? parent.text : "/tmp", "glyph tést.XXXXXX", &error),
            &error);
    assert_non_null(mkdtemp(scratch.root.text));
    return scratch;
}

void scratch_remove(const Scratch *scratch) {
    run(ARGUMENTS("sh", "-c", "chmod -R u+rwX \"$0\" && rm -rf \"$0\"", scratch->root.text));
}

OsPath scratch_path(const Scratch *scratch, const char *name) {
    OsPath path;
    Error error;
    require(os_path_join(&path, scratch->root.text, name, &error), &error);
    return path;
}

static OsPath path_with_folders(const Scratch *scratch, const char *name) {
    const OsPath path = scratch_path(scratch, name);
    Error error;
    require(os_folder_make(os_path_parent(path.text).text, &error), &error);
    return path;
}

OsPath scratch_write(const Scratch *scratch, const char *name, const void *bytes, size_t size) {
    const OsPath path = path_with_folders(scratch, name);
    OsFile *file = NULL;
    Error error;
    require(os_file_open(path.text, OS_OPEN_EMPTY, &file, &error) == OS_OK &&
                os_file_append(file, bytes, size, &error),
            &error);
    os_file_close(file);
    return path;
}

OsPath scratch_write_text(const Scratch *scratch, const char *name, const char *text) {
    return scratch_write(scratch, name, text, strlen(text));
}

OsBytes scratch_read(const Scratch *scratch, const char *name) {
    OsBytes contents;
    Error error;
    require(os_file_read(scratch_path(scratch, name).text, SIZE_MAX, &contents, &error) == OS_OK,
            &error);
    return contents;
}

OsPath scratch_copy(const Scratch *scratch, const char *name, const char *original) {
    const OsPath path = path_with_folders(scratch, name);
    run(ARGUMENTS("cp", "-R", original, path.text));
    return path;
}
