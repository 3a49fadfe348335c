// The files of data/, fonts/ and mods/, built into the programs by scripts/embed.
#ifndef BASE_EMBEDDED_H
#define BASE_EMBEDDED_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *path;     // within its folder, with forward slashes: "rules/troops.ini"
    const uint8_t *bytes; // followed by a NUL that `size` leaves out
    size_t size;
} EmbeddedFile;

typedef struct {
    const EmbeddedFile *files; // sorted by path
    size_t count;
} EmbeddedFolder;

extern const EmbeddedFolder embedded_data;
extern const EmbeddedFolder embedded_fonts;
extern const EmbeddedFolder embedded_mods;

// NULL when the folder has no such file.
const EmbeddedFile *embedded_find(const EmbeddedFolder *folder, const char *path);

#endif
