// A folder for one test's files, under $TMPDIR. Every failure here fails the test.
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include "os/file.h"

typedef struct {
    OsPath root; // its name has a space and an accent, as players' folders do
} Scratch;

Scratch scratch_create(void);

// With all that it holds, read-only folders too. A failed test leaves its folder to be looked at.
void scratch_remove(const Scratch *scratch);

// `name` may have several parts: "profile/settings.ini".
OsPath scratch_path(const Scratch *scratch, const char *name);

// These make the missing folders, and return the file's path.
OsPath scratch_write(const Scratch *scratch, const char *name, const void *bytes, size_t size);
OsPath scratch_write_text(const Scratch *scratch, const char *name, const char *text);

// Free it with os_bytes_free.
OsBytes scratch_read(const Scratch *scratch, const char *name);

// Copies a file, or a folder with all that it holds, to `name`, and returns the copy's path.
OsPath scratch_copy(const Scratch *scratch, const char *name, const char *original);

#endif
