// Folders, by UTF-8 path.
#ifndef OS_FOLDER_H
#define OS_FOLDER_H

#include "os/file.h"

// Makes the folder and any missing parents. Succeeds if it is already there.
bool os_folder_make(const char *path, Error *error);

typedef struct {
    char *name; // without its folder
    OsFileInfo info;
} OsEntry;

typedef struct {
    OsEntry *entries; // sorted by the bytes of their names
    size_t count;
} OsListing;

// Lists a folder without opening its files, or gives OS_TOO_LARGE past `limit` entries. On failure
// `listing` is empty. It leaves out the hidden files that systems and editors put beside a player's
// own: names that start with "." or "~$", desktop.ini and Thumbs.db.
OsStatus os_folder_list(const char *path, size_t limit, OsListing *listing, Error *error);
void os_listing_free(OsListing *listing);

// Whether the last part of the path is a symbolic link or a junction.
bool os_is_link(const char *path);

// Where this user's settings and replays belong; it may not exist yet.
//   Linux    $XDG_DATA_HOME/glyph-royale, or ~/.local/share/glyph-royale
//   macOS    ~/Library/Application Support/Glyph Royale
//   Windows  %APPDATA%\Glyph Royale
bool os_folder_of_profile(OsPath *path, Error *error);

#endif
